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
import { sampleGame, sampleMods, tableMod } from "@modmend/fixtures/demo";
import { writeInstall } from "@modmend/fixtures/node";
import { kv3ToJson } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { openVpkFile } from "@modmend/vpk/node";
import { expect, onTestFinished, test } from "vitest";

const CLI = fileURLToPath(new URL("../dist/modmend.js", import.meta.url));
const SAMPLE = fileURLToPath(new URL("samples/release-0.1", import.meta.url));
const HEROES = "scripts/heroes.vdata_c";

const sha256 = (data) => createHash("sha256").update(data).digest("hex");

/** What release 0.1 stored to know a mod by. It is spelled out here, so that a change to today's way fails the test. */
function idsOf(content) {
  const key = sha256(content).slice(0, 16);
  return [content, sha256(content), key, key.slice(0, 10), sha256(`library:${key}`).slice(0, 10)];
}

async function contentOf(path) {
  const files = await openVpkFile(path);
  const paths = files.paths().filter((it) => it !== "addoninfo.txt");
  const lines = await Promise.all(paths.sort().map(async (it) => `${it}\0${await files.stamp(it)}\0`));
  return sha256(lines.join(""));
}

/** Builds the sample's VPKs. Returns each id, size and hash that it has for them, with the one that these bytes get. */
async function buildArchives(home) {
  const json = (path) => JSON.parse(readFileSync(join(SAMPLE, path), "utf8"));
  const { archives, overlay } = json("Deadlock/game/citadel/modmend/compatibility.json");
  const [added] = json("state/installs/KEY/library.json").mods[0].archives;
  const game = sampleGame(2);
  const install = await writeInstall(game, { folder: join(home, "Deadlock") });
  const mods = [...sampleMods(), tableMod("Frail Knight", { knight: { EMaxHealth: 123 } })];
  const swaps = [];
  const place = async (slot, files, record) => {
    const bytes = readFileSync(await install.addMod(slot, files));
    if (record) swaps.push([record.sha256, sha256(bytes)], [`"size": ${record.size},`, `"size": ${bytes.length},`]);
  };
  for (const [index, { file, content }] of archives.entries()) {
    await place(file, mods[index], file === added.path && added.parts[0]);
    const ids = idsOf(await contentOf(join(install.citadel, file)));
    swaps.push(...idsOf(content).map((id, at) => [id, ids[at]]));
  }
  // It holds no repair, so one that is found there later was made from the stored choices.
  await place("modmend/pak01_dir.vpk", { [HEROES]: game.packed[HEROES] }, overlay);
  return swaps;
}

/**
 * The demo's game as release 0.1 left it after `mods add`, `original`, `fix --choose` and `setup`. The sample has
 * `{home}` for its own path, and lacks the VPKs and the launcher's copy of that release.
 */
async function installOfRelease() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "modmend-upgrade-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const swaps = [["{home}", home], ...(await buildArchives(home))];
  cpSync(SAMPLE, home, { recursive: true });
  for (const file of readdirSync(home, { recursive: true }).filter((it) => /\.json(\.bak)?$/.test(it))) {
    const stored = readFileSync(join(home, file), "utf8");
    writeFileSync(
      join(home, file),
      swaps.reduce((text, [from, to]) => text.replaceAll(from, to), stored),
    );
  }
  const game = join(home, "Deadlock");
  const stateFolder = join(home, "state/installs", sha256(game).slice(0, 16));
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
    const { game, stateFolder, env, modmend, expected } = await installOfRelease();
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
    const heroes = kv3ToJson(readResource(await overlay.read(HEROES)).kv3("DATA"));
    // The stored answer is not the default, which is 900.
    expect(heroes.hero_knight.m_mapStartingStats.EMaxHealth).toBe(123);
    expect(overlay.paths("txt")).toEqual([]);
  },
);
