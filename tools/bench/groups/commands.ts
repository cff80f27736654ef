import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openVpkFile, writeVpkFile } from "@modmend/vpk/node";
import { fillerPath } from "../installs/game.js";
import { ownInstall, scratchFolder } from "../installs/installs.js";
import { CLI, type Timing, timeNode } from "../process/time-node.js";
import type { Row } from "../row.js";
import { S } from "../yardsticks.js";

// It stands in for the game, and shows when it has started.
const GAME = process.platform === "win32" ? ["cmd", "/c", "echo started"] : ["echo", "started"];

function player(game: string) {
  const state = scratchFolder();
  const citadel = join(game, "game", "citadel");
  const run = ([command = "", ...args]: string[], timing?: Timing) =>
    timeNode([CLI, command, "--state", state, "--game", game, ...args], timing);
  return { state, citadel, overlay: join(citadel, "modmend", "pak01_dir.vpk"), run };
}

let launched: Promise<ReturnType<typeof player>> | undefined;

/** The standard library as a launch leaves it, with every repair that needs no answer mounted. */
function afterLaunch() {
  launched ??= ownInstall("standard").then((game) => {
    const it = player(game);
    it.run(["launch", "--", ...GAME]);
    return it;
  });
  return launched;
}

/** Each call installs the next build, in which one particle effect differs from the last. */
async function patcher(citadel: string): Promise<() => void> {
  const [archive, spare, inf] = [
    join(citadel, "pak01_dir.vpk"),
    join(scratchFolder(), "vpk"),
    join(citadel, "steam.inf"),
  ];
  const game = await openVpkFile(archive);
  const read = (path: string) => (path === fillerPath(2) ? new Uint8Array(64) : game.read(path));
  await writeVpkFile(
    spare,
    game.paths().map((path) => [path, () => read(path)]),
  );
  return () => {
    renameSync(archive, `${spare}.next`);
    renameSync(spare, archive);
    renameSync(`${spare}.next`, spare);
    writeFileSync(
      inf,
      readFileSync(inf, "utf8").replace(/(?<=ClientVersion=)\d+/, (build) => `${Number(build) + 1}`),
    );
  };
}

export const commandRows: Row[] = [
  {
    id: "launch/unchanged",
    name: "`launch` when nothing changed, until the game starts",
    yardstick: S,
    target: 2.5,
    runs: 21,
    async prepare() {
      const { run } = await afterLaunch();
      return () => run(["launch", "--", ...GAME], { untilOutput: true });
    },
    allowance: {
      name: "One SHA-256 of the overlay",
      async prepare() {
        const { overlay } = await afterLaunch();
        const bytes = readFileSync(overlay);
        return () => createHash("sha256").update(bytes).digest();
      },
    },
  },
  {
    id: "check/again",
    name: "`check` again, nothing changed",
    yardstick: S,
    target: 4,
    runs: 21,
    async prepare() {
      const { run } = await afterLaunch();
      return () => run(["check"]);
    },
  },
  {
    id: "check/patched",
    name: "`check` after a patch that touches nothing the mods depend on",
    yardstick: S,
    target: 12,
    runs: 9,
    async prepare() {
      const { run, citadel } = await afterLaunch();
      const patch = await patcher(citadel);
      return () => {
        patch();
        return run(["check"]);
      };
    },
  },
  {
    id: "fix/tables",
    name: "First `fix` of one mod with whole hero and ability tables",
    yardstick: S,
    target: 35,
    runs: 21,
    async prepare() {
      const { run, state, citadel, overlay } = player(await ownInstall("tables"));
      const gameinfo = readFileSync(join(citadel, "gameinfo.gi"));
      return () => {
        for (const folder of [state, join(citadel, "modmend")]) rmSync(folder, { recursive: true, force: true });
        writeFileSync(join(citadel, "gameinfo.gi"), gameinfo);
        const sample = run(["fix", join(citadel, "addons", "pak01_dir.vpk"), "--yes"]);
        if (!existsSync(overlay)) throw new Error("The fix wrote no overlay.");
        return sample;
      };
    },
  },
];
