import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { minidump, writeTree } from "@modmend/fixtures/steam";
import { LAUNCH, request } from "../process/player.js";
import { BUILDS, type World } from "./world.js";

const FATAL = "FATAL ERROR: Unable to load layout file 'file://{resources}/layout/large.xml'.";

/** Runs a command that is not timed, so that the next has something to do. */
function before({ run }: World, ...args: string[]): [] {
  run(args);
  return [];
}

/** The arguments of each command, in the order in which they run on one install. */
export const COMMANDS: Record<string, (world: World) => string[]> = {
  check: () => [],
  review: () => ["--all"],
  fix: () => ["--all", "--yes"],
  status: () => [],
  original: ({ names }) => names.filter((_, index) => index % 20 === 0),
  launch: () => LAUNCH.slice(1),
  explain({ at }) {
    writeTree(at(""), { "crash.mdmp": minidump(FATAL) });
    return ["--log", at("crash.mdmp")];
  },
  report: () => [],
  bisect: () => ["start"],
  "mods add": (it) => [...before(it, "bisect", "stop"), ...it.downloads],
  "mods list": () => [],
  "mods disable": ({ added }) => added,
  "mods enable": ({ added }) => added,
  "mods order": ({ added }) => added.toReversed(),
  "mods rename": () => ["Mod 3", "Renamed"],
  "mods mount": () => [],
  "mods verify": () => [],
  "mods restore"(it) {
    rmSync(join(it.citadel, "addons", "pak01_dir.vpk"));
    return it.added.slice(-1);
  },
  "mods remove": () => ["Download 0", "--yes"],
  "mods profile": () => [],
  settings: () => ["--auto-fix", "on"],
  recover: () => [],
  games: () => [],
  setup: () => [],
  "shortcuts add": () => [],
  "shortcuts list": () => [],
  "shortcuts remove": () => ["desktop"],
  demo: () => [],
  build: ({ at }) => [at("source"), "--out", at("built.vpk"), "--yes"],
  changes: ({ at }) => [at("large.vpk"), "--since", BUILDS[0]],
  rebase: ({ at }) => [at("source"), "--yes"],
  unpack: ({ at }) => [at("large.vpk"), "--text", "--out", at("unpacked")],
  validate: ({ at }) => [at("large.vpk"), at("downloads")],
  diff: ({ at }) => [at("large.vpk"), "--yes", "--all"],
  export: ({ at }) => [at("large.vpk"), "--yes", "--out", at("exported.vpk")],
  rig: ({ at }) => [at("old/game/citadel/pak01_dir.vpk")],
  catalog: () => ["line"],
  extract: ({ at }) => ["sounds", "scripts", "panorama", "--text", "--out", at("extracted")],
  "history import": ({ at }) => [at("old")],
  "history list": () => ["large"],
  "history export": ({ at }) => [at("game.baseline")],
  dump: ({ at }) => [at("large.vpk"), "scripts/large.vdata_c"],
  uninstall: () => [],
};

export type Served = World & { url: string };

async function dropped({ url, at }: Served, file: string) {
  const drop = randomUUID();
  await request(url, `upload?drop=${drop}&name=mod.vpk`, readFileSync(at(file)));
  return { drop, file: "mod.vpk" };
}

/** The input of each of the app's requests, likewise. */
export const ROUTES: Record<string, (world: Served) => object | Promise<object>> = {
  info: () => ({}),
  changeStamp: () => ({}),
  findGames: () => ({}),
  firstRun: () => ({ finish: true }),
  check: () => ({}),
  describeMods: () => ({}),
  previewEdits: () => ({}),
  fix: () => ({ all: true, yes: true }),
  catchUp: () => ({}),
  status: () => ({}),
  listMods: () => ({}),
  modDetails: () => ({ mod: "Large" }),
  listMedia: () => ({ mod: "Large" }),
  previewFiles: () => ({ mod: "Large", files: ["sounds/large/set_0/line_0.vsnd_c"] }),
  previewSkin: () => ({ mod: "Clockwork Knight", file: "models/heroes/knight/knight.vmdl_c" }),
  explain: () => ({ text: FATAL }),
  report: () => ({}),
  useOriginalFiles: ({ names }) => ({ mods: names.filter((_, index) => index % 20 === 0) }),
  launch: () => ({ offer: "skip" }),
  inspectDownload: (it) => dropped(it, "large.vpk"),
  validateFiles: async (it) => ({ drop: (await dropped(it, "large.vpk")).drop, files: ["mod.vpk"], withGame: true }),
  discardUpload: async (it) => ({ drop: (await dropped(it, "large.vpk")).drop }),
  stopTask: () => ({ task: randomUUID() }),
  addMod: (it) => dropped(it, "downloads/0.vpk"),
  verifyMods: () => ({}),
  restoreMod: async (it) => ({ mod: "Download 0", from: await dropped(it, "downloads/0.vpk") }),
  disableMod: ({ names }) => ({ mods: names }),
  enableMod: ({ names }) => ({ mods: names }),
  orderMods: ({ names }) => ({ mods: names.toReversed() }),
  renameMod: () => ({ mod: "Mod 3", name: "Renamed" }),
  removeMod: () => ({ mod: "Download 0", yes: true }),
  mountMods: () => ({}),
  recover: () => ({}),
  settings: () => ({ autoFix: true }),
  setup: () => ({}),
  addShortcut: () => ({ kind: "desktop" }),
  listProfiles: () => ({}),
  createProfile: () => ({ name: "Spare" }),
  renameProfile: () => ({ profile: "Spare", name: "Other" }),
  deleteProfile: () => ({ profile: "Other" }),
  bisect: () => ({ step: "start" }),
  useProfile: async ({ url }) => {
    await request(url, "bisect", { step: "stop" });
    return { profile: "Ranked", create: true };
  },
};

/** `app` is timed by its requests, and only the window of a waiting launch has `answerLaunch`. */
export const NOT_TIMED = ["app", "answerLaunch"];
