import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compileFiles, gameInfo, withGameFiles } from "@modmend/fixtures";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { snapshot } from "@modmend/fixtures/node";
import { writeSteamLibrary, writeTree } from "@modmend/fixtures/steam";
import { describe, expect, onTestFinished, test } from "vitest";
import { addMod, check, disableMod, explain, orderMods, status } from "../node/index.js";
import { codesOf, fault, play } from "../test/crashes.js";
import { folderContent, setUpGame } from "../test/player.js";
import { knightHealth, sampleInstall, scratchFolder, statuses } from "../test/sample.js";
import { mountGame } from "../test/stub-files.mjs";
import { prepareLaunch } from "./index.js";

const bell = { "sounds/bell.vsnd_c": "bell" };
const rewrite = (install, edit) => writeFileSync(install.gameInfo, edit(readFileSync(install.gameInfo, "utf8")));

describe("after an update resets gameinfo.gi", () => {
  test("mods that were copied in by hand are mounted again in their order, and repaired", async () => {
    const { install, options } = await sampleInstall();
    await install.addMod("../my_mods/pak01_dir.vpk", bell);
    writeFileSync(install.gameInfo, gameInfo(["my_mods", "citadel/addons"]));
    await prepareLaunch(options);
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    expect(codesOf(await prepareLaunch(options))).toEqual(["mods-mounted"]);
    expect((await check(options)).mods[0].files).toEqual(["../my_mods/pak01_dir.vpk"]);
    expect([mountGame(install.root)("sounds/bell.vsnd_c").mount, await knightHealth(install)]).toEqual([
      "my_mods",
      900,
    ]);
    expect(await status(options)).toMatchObject({ mount: "first", notes: [{ code: "mods-mounted" }] });
  });

  test.each([
    ["a player took their line out", (text) => text, (text) => text.replace(/.*citadel\/addons.*\r\n/, "")],
    [
      "a manager with no record had mounted them",
      (text) => `// Deadlock Mod Manager - Start\r\n${text}`,
      () => gameInfo([]),
    ],
  ])("nothing is mounted when %s", async (_, before, after) => {
    const { install, options } = await setUpGame(sampleGame(2), { mods: [bell] });
    rewrite(install, before);
    await prepareLaunch(options);
    rewrite(install, after);
    expect((await prepareLaunch(options)).notes).toMatchObject([
      { code: "mods-not-mounted", next: { action: "mount" } },
    ]);
    expect(mountGame(install.root)("sounds/bell.vsnd_c")).toBeUndefined();
  });
});

describe("gameinfo.gi", () => {
  const versioned = (build, version) =>
    withGameFiles(sampleGame(2), {
      build,
      loose: { "gameinfo.gi": gameInfo([]).replace("{", `{ PGIVersion "${version}"`) },
    });

  test("that an update replaced is noticed when it is pasted back, and a player's tuning is not", async () => {
    const { install, options } = await setUpGame(versioned("90001", "A"), { mods: [bell] });
    await prepareLaunch(options);
    const old = readFileSync(install.gameInfo);
    await install.patch(versioned("90002", "B"), { restoreGameInfo: true });
    await prepareLaunch(options);
    rewrite(install, (text) => text.replace("Sample game", "Tuned"));
    expect(codesOf(await status(options))).not.toContain("gameinfo-other-build");
    writeFileSync(install.gameInfo, old);
    expect(codesOf(await status(options))).toContain("gameinfo-other-build");
  });

  test.skipIf(!hasCorpus()).each([
    ["6135", "6135", []],
    ["6405", "6405", []],
    ["6135", "6405", ["gameinfo-other-build"]],
    ["6405", "7000", ["gameinfo-other-build", "gameinfo-retired-key"]],
  ])("of the real build %s in build %s", async (from, build, codes) => {
    const loose = { "gameinfo.gi": snapshot(from, { only: /^gameinfo/ }).loose["gameinfo.gi"] };
    const { options } = await setUpGame(withGameFiles(sampleGame(2), { build, loose }));
    expect([codesOf(await status(options)), codesOf(await prepareLaunch(options))]).toEqual([codes, codes]);
  });
});

test.each([true, false])(
  "mods that a move left behind are named until they are added, with old state: %s",
  async (hadState) => {
    const home = scratchFolder();
    const [from, to] = [join(home, ".local/share/Steam/steamapps/common/Deadlock"), join(home, "new")];
    const place = hadState ? join(home, "old") : from;
    const { install } = await setUpGame(sampleGame(2), { folder: place, mods: [bell] });
    const options = { game: place, state: join(home, "state"), machine: { home, env: {}, listProcesses: () => [] } };
    if (hadState) await prepareLaunch(options);
    renameSync(place, to);
    const left = join(install.citadel, "addons");
    mkdirSync(dirname(left), { recursive: true });
    renameSync(join(to, "game/citadel/addons"), left);
    const moved = { ...options, game: to };
    const note = expect.objectContaining({ code: "mods-left-behind", message: expect.stringContaining(place) });
    expect((await prepareLaunch(moved)).notes).toContainEqual(note);
    expect((await status(moved)).notes).toContainEqual(note);
    await addMod({ ...moved, input: join(left, "pak01_dir.vpk") });
    expect(codesOf(await status(moved))).toEqual([]);
  },
);

describe("a stale layout", () => {
  const { "addoninfo.txt": _, ...clock } = sampleMods()[3];
  const MESSAGE = "FATAL ERROR: Unable to find child 'SampleChat' in layout file 'panorama\\layout\\hud.xml'";
  const inRussian = async (install) => {
    await install.addMod("../citadel_russian/pak01_dir.vpk", { "sounds/vo/hello.vsnd_c": "привет" });
    await install.addMod("../citadel_russian/pak02_dir.vpk", clock);
  };

  async function gameWith(place, folder) {
    const game = await sampleInstall(folder);
    await disableMod({ ...game.options, mods: ["HUD Clock"] });
    await place(game.install);
    return game;
  }

  test.each([
    ["../citadel_russian/pak02_dir.vpk", inRussian],
    ["addons/*", (install) => writeTree(join(install.citadel, "addons"), clock)],
  ])("in %s is listed, checked, traced and repaired", async (file, place) => {
    const { install, options } = await gameWith(place);
    const own = async () => (await check(options)).mods.filter(({ files }) => !/^addons\/(pak|\.dis)/.test(files[0]));
    expect(await own()).toMatchObject([{ files: [file], enabled: true, status: "fixable" }]);
    expect((await explain({ ...options, text: MESSAGE })).errors).toMatchObject([{ suspects: [{ file }] }]);
    expect((await play(options, [fault(clock, MESSAGE)], "-language", "russian")).exitCode).toBe(0);
    expect(mountGame(install.root, "russian")("panorama/layout/hud.vxml_c").mount).toBe("citadel/modmend");
    expect([await own(), (await status(options)).mount]).toMatchObject([[{ status: "fixed" }], "first"]);
    await orderMods({ ...options, mods: ["Soft Footsteps"] });
    expect(await own()).toMatchObject([{ files: [file] }]);
  });

  test("in the folder of a language that the game does not run in is left alone", async () => {
    const { install, options } = await gameWith(inRussian, writeSteamLibrary(scratchFolder()));
    await play(options);
    expect(mountGame(install.root, "english")("panorama/layout/hud.vxml_c").mount).toBe("citadel");
    expect((await explain({ ...options, mod: "citadel_russian/pak02_dir.vpk" })).reasons[0].code).toMatch(
      /language|copy/,
    );
    expect((await play(options, [fault(clock, MESSAGE)], "-language", "russian")).exitCode).toBe(0);
  });

  test("that is unpacked keeps its id when it is edited, and the next launch notices", async () => {
    const { install, options } = await gameWith((it) => writeTree(join(it.citadel, "addons"), clock));
    const id = async () => (await check({ ...options, mods: ["Loose files in addons"] })).mods[0].id;
    await prepareLaunch(options);
    const before = await id();
    expect((await prepareLaunch(options)).outcome).toBe("unchanged");
    writeTree(join(install.citadel, "addons"), compileFiles({ "panorama/styles/clock.css": "Label { width: 1px; }" }));
    expect([(await prepareLaunch(options)).outcome, await id()]).toEqual(["updated", before]);
  });
});

test("a launch during a Steam update changes nothing, as it says", async () => {
  const library = scratchFolder();
  const { install, options } = await sampleInstall(writeSteamLibrary(library));
  await prepareLaunch(options);
  await install.patch(withGameFiles(sampleGame(2), { build: "90004" }));
  writeSteamLibrary(library, { stateFlags: 1030 });
  const before = folderContent(install.citadel);
  expect(await play(options)).toMatchObject({ exitCode: 0, notes: [{ code: "steam-updating" }] });
  expect(folderContent(install.citadel)).toEqual(before);
});

test.each([
  ["the clock was set back", 3600, undefined],
  ["its owner left a mark", 0, "another boot 1"],
])("a dead lock whose process id is in use again does not hold a launch when %s", async (_, ahead, mark) => {
  const { options } = await sampleInstall();
  const other = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60_000)"]);
  onTestFinished(() => other.kill());
  const folder = join(options.state, "installs", readdirSync(join(options.state, "installs"))[0]);
  writeTree(folder, { "install.owner": String(other.pid), ...(mark && { "install.mark": `${other.pid}\n${mark}` }) });
  mkdirSync(join(folder, "install.lock"));
  utimesSync(join(folder, "install.lock"), Date.now() / 1000 + ahead, Date.now() / 1000 + ahead);
  expect(await prepareLaunch({ ...options, signal: AbortSignal.timeout(20_000) })).toMatchObject({
    outcome: "updated",
  });
  expect((await status(options)).mount).toBe("first");
});

test("the names in Deadlock Mod Manager's Flatpak are found", async () => {
  const { install, options } = await setUpGame(sampleGame(2), { mods: [bell] });
  const app = "dev.stormix.deadlock-mod-manager";
  const state = { localMods: [{ remoteId: "900001", name: "Church Bell" }] };
  writeTree(install.root, {
    "game/citadel/addons/.dmm.json": JSON.stringify({
      mods: { 900001: { enabled: true, currentVpks: ["pak01_dir.vpk"] } },
    }),
    [`.var/app/${app}/data/${app}/state.json`]: JSON.stringify({ "local-config": { state } }),
  });
  expect(Object.keys(await statuses({ ...options, machine: { ...options.machine, platform: "linux" } }))).toEqual([
    "Church Bell",
  ]);
});
