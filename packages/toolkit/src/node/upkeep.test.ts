import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { launch } from "../launch/index.js";
import { arrangement, knightVpk, soundVpk, unmoddedGame } from "../test/library.js";
import {
  addMod,
  check,
  createProfile,
  deleteProfile,
  disableMod,
  enableMod,
  listMods,
  listProfiles,
  modDetails,
  mountMods,
  orderMods,
  removeMod,
  renameMod,
  renameProfile,
  report,
  restoreMod,
  settings,
  status,
} from "./index.js";

/** A game with "bell" from the library in the first slot, and a sound that was copied into the second. */
async function mixedGame() {
  const game = await unmoddedGame();
  await addMod({ ...game.options, input: game.download("bell.vpk", await soundVpk("bell")) });
  await game.install.addMod(2, await soundVpk("drum"));
  await renameMod({ ...game.options, mod: "pak02_dir.vpk", name: " Big\tDrum " });
  return game;
}

test("any mod can be named, and keeps its name when it moves or is taken over", async () => {
  const { options, download } = await mixedGame();
  await renameMod({ ...options, mod: "bell", name: "Колокол" });
  await orderMods({ ...options, mods: ["Big Drum"] });
  const expected = ["Big Drum addons/pak01_dir.vpk", "Колокол addons/pak02_dir.vpk"];
  expect(await arrangement(options)).toEqual(expected);
  await addMod({ ...options, input: download("drum.vpk", await soundVpk("drum")) });
  expect(await arrangement(options)).toEqual(expected);
  for (const [name, code] of [
    [" ", "bad-name"],
    ["big drum", "name-taken"],
  ])
    await expect(renameMod({ ...options, mod: "Колокол", name })).rejects.toMatchObject({ code });
});

test.each([true, false])("a hand-copied mod is set aside, and comes back as it was (on: %s)", async (enabled) => {
  const { options } = await mixedGame();
  if (!enabled) await disableMod({ ...options, mods: ["Big Drum"] });
  const before = await arrangement(options);
  const { mods, deletes } = await removeMod({ ...options, mod: "Big Drum", yes: true });
  expect([mods.map(({ name }) => name), deletes]).toEqual([["bell"], []]);
  expect((await listMods(options)).removed).toMatchObject([{ name: "Big Drum" }]);
  await restoreMod({ ...options, mod: "Big Drum" });
  expect(await arrangement(options)).toEqual(before);
  expect((await listMods(options)).removed).toEqual([]);
});

test("a removal that leaves a changed file says that the game still loads it", async () => {
  const { options, inGame } = await mixedGame();
  appendFileSync(inGame("addons/pak01_dir.vpk"), "more");
  const { notes } = await removeMod({ ...options, mod: "bell", yes: true });
  expect(notes).toMatchObject([{ code: "still-loaded", next: { action: "disable" } }]);
});

test("the note about a mod whose file is gone names a step, and goes with the mod", async () => {
  const { options, inGame } = await mixedGame();
  rmSync(inGame("addons/pak01_dir.vpk"));
  const [{ next }] = (await check(options)).notes;
  expect(next.action).toBe("restore");
  await removeMod({ ...options, mod: next.args.mods[0], yes: true });
  expect((await check(options)).notes).toEqual([]);
});

test.skipIf(process.platform === "win32")("a relative link leads to its mod after every move", async () => {
  const { options, inGame } = await mixedGame();
  mkdirSync(inGame("../../store"));
  writeFileSync(inGame("../../store/horn.vpk"), await soundVpk("horn"));
  symlinkSync("../../../store/horn.vpk", inGame("addons/pak03_dir.vpk"));
  await renameMod({ ...options, mod: "pak03_dir.vpk", name: "horn" });
  const steps = [orderMods, disableMod, enableMod];
  for (const change of steps) {
    const [file] = (await change({ ...options, mods: ["horn"] })).mods.find(({ name }) => name === "horn").files;
    expect(new Uint8Array(readFileSync(inGame(file)))).toEqual(await soundVpk("horn"));
  }
  await removeMod({ ...options, mod: "horn", yes: true });
  await restoreMod({ ...options, mod: "horn" });
  expect(readlinkSync(inGame("addons/pak01_dir.vpk"))).toBe("../../../store/horn.vpk");
});

test("a profile is made once, renamed, and deleted with its mods set aside", async () => {
  const { options, download, inGame } = await mixedGame();
  const { profile } = await createProfile({ ...options, name: "Ranked" });
  await addMod({ ...options, input: download("horn.vpk", await soundVpk("horn")) });
  writeFileSync(inGame(`addons/${profile}/notes.txt`), "mine");
  await expect(createProfile({ ...options, name: "default" })).rejects.toMatchObject({ code: "name-taken" });
  await renameProfile({ ...options, profile: "ranked", name: "Турнир" });
  await expect(deleteProfile({ ...options, profile: "default" })).rejects.toMatchObject({ code: "default-profile" });
  await deleteProfile({ ...options, profile: "Турнир" });
  expect((await listProfiles(options)).profiles).toMatchObject([{ name: "Default", active: true, modCount: 2 }]);
  expect(readdirSync(inGame("addons/.modmend-removed"), { recursive: true }).join()).toContain("notes.txt");
  expect((await restoreMod({ ...options, mod: "horn" })).mods.map(({ enabled }) => enabled)).toEqual([
    true,
    true,
    true,
  ]);
});

test("no report holds a profile's name, and an author's names no other mod", async () => {
  const { options, install, download } = await unmoddedGame();
  const { profile } = await createProfile({ ...options, name: "Jane Roe" });
  await install.addMod(`addons/${profile}/pak09_dir.vpk`, new TextEncoder().encode("half of a download"));
  for (const name of ["first", "second"])
    await addMod({ ...options, input: download(`${name}.vpk`, await soundVpk(name, "shared")) });
  const { authorReport, mod } = await modDetails({ ...options, mod: "pak09_dir.vpk" });
  expect(mod.summary).toContain("jane-roe");
  expect(authorReport).toContain("pak09_dir.vpk cannot be read");
  expect(authorReport + JSON.stringify(await report(options))).not.toMatch(/jane|profile_/i);
  expect((await modDetails({ ...options, mod: "first" })).authorReport).not.toContain("second");
});

/** A game with one mod to fix, on a computer that writes down what it starts. */
async function gameToPlay() {
  const { options, install } = await unmoddedGame({ history: true });
  await install.addMod(1, await knightVpk("Tougher Knight", 900));
  await mountMods(options);
  const started = [];
  return { started, options: { ...options, machine: { ...options.machine, start: async (it) => started.push(it) } } };
}

test("a launch that is stopped at any step asks Steam for nothing, and leaves the mods on", async () => {
  const { options, started } = await gameToPlay();
  await launch(options);
  for (const noMods of [false, true]) {
    expect(await launch({ ...options, noMods, signal: AbortSignal.abort() })).toMatchObject({
      outcome: "cancelled",
      started: false,
    });
    expect(await status(options)).toMatchObject({ mount: "first", notes: [] });
  }
  expect(started).toHaveLength(1);
});

test('after "Launch anyway", the wrapper that Steam starts does not ask again, and the next one does', async () => {
  const { options } = await gameToPlay();
  await settings({ ...options, autoFix: false });
  const asked = [];
  for (const [index, command] of [[], [process.execPath, "-e", ""], [process.execPath, "-e", ""]].entries())
    await launch({ ...options, command, offer: async () => asked.push(index) && "skip" });
  expect(asked).toEqual([0, 2]);
});
