import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { kv3ToJson } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { openVpkFile } from "@modmend/vpk/node";
import { expect, onTestFinished, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/modmend.js", import.meta.url));

/**
 * The demo's game as release 0.1 left it after `mods add`, `original`, `fix --choose` and `setup`. The sample has
 * `{home}` for its own path, and lacks only the launcher's copy of that release.
 */
function installOfRelease() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "modmend-upgrade-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  cpSync(fileURLToPath(new URL("samples/release-0.1", import.meta.url)), home, { recursive: true });
  for (const file of readdirSync(home, { recursive: true }).filter((it) => /\.json(\.bak)?$/.test(it))) {
    writeFileSync(join(home, file), readFileSync(join(home, file), "utf8").replaceAll("{home}", home));
  }
  const game = join(home, "Deadlock");
  const stateFolder = join(home, "state/installs", createHash("sha256").update(game).digest("hex").slice(0, 16));
  renameSync(join(home, "state/installs/KEY"), stateFolder);
  const env = { ...process.env, HOME: home };
  const modmend = (...args) => {
    const line = [CLI, "--game", game, "--state", join(home, "state"), "--json", ...args];
    return JSON.parse(spawnSync(process.execPath, line, { env, encoding: "utf8" }).stdout);
  };
  return { game, stateFolder, env, modmend, expected: JSON.parse(readFileSync(join(home, "expected.json"), "utf8")) };
}

test.skipIf(!existsSync(CLI) || process.platform === "win32")(
  "the state, the overlay and the Steam line of release 0.1 work, whole",
  async () => {
    const { game, stateFolder, env, modmend, expected } = installOfRelease();
    const observed = () =>
      Object.fromEntries(
        modmend("history", "list")
          .resources.map(({ resource, versions }) => [resource, versions.filter((it) => it.source === "observed")])
          .flatMap(([resource, versions]) => (versions.length > 0 ? [[resource, versions.map((it) => it.build)]] : [])),
      );
    const copies = () => readdirSync(join(stateFolder, "history/series")).filter((it) => it.endsWith(".pending"));
    expect([observed(), copies().length]).toEqual([expected.observed, 1]);
    expect(modmend("check")).toMatchObject({ mods: expected.mods, notes: [] });
    // A later release may record more kinds of file.
    expect([observed(), copies().length]).toMatchObject([expected.observed, 0]);
    expect(modmend("review")).toMatchObject({ review: [], answered: [{ kind: "conflict" }] });
    expect(modmend("mods", "verify")).toMatchObject({ intact: true, mods: [{ name: "Frail Knight" }] });

    const line = expected.steamLine.replace("{node}", process.execPath);
    expect(modmend("setup").launchOptions).toContain(line);
    const play = line.replace("%command%", `"${process.execPath}" -e "process.exit(7)"`);
    expect(spawnSync(play, { shell: true, env, encoding: "utf8" })).toMatchObject({
      status: 7,
      // A slow machine shows its progress first.
      stderr: expect.stringMatching(/^(?:.*…\n)*modmend: Paper Archer [^\n]* may make the game exit[^\n]*\n$/),
    });
    expect(modmend("status")).toMatchObject({ mount: "first", unanswered: 0, notes: [] });
    const overlay = await openVpkFile(join(game, "game/citadel/modmend/pak01_dir.vpk"));
    const heroes = kv3ToJson(readResource(await overlay.read("scripts/heroes.vdata_c")).kv3("DATA"));
    // The stored answer is not the default, which is 900.
    expect(heroes.hero_knight.m_mapStartingStats.EMaxHealth).toBe(123);
    expect(overlay.paths("txt")).toEqual([]);
  },
);
