import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameInfo } from "@modmend/fixtures";
import { writeTree } from "@modmend/fixtures/steam";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { launch, prepareLaunch } from "../launch/index.js";
import { codesOf, fault, play, titled } from "../test/crashes.js";
import { rememberFolder } from "../test/faults/remember-folder.js";
import { bundleVictim, startVictim } from "../test/faults/start-victim.js";
import { folderContent, setUpGame } from "../test/player.js";
import { knightHealth, sampleInstall } from "../test/sample.js";
import { mountGame } from "../test/stub-files.mjs";
import { bisect, disableMod, listMods, status, report as supportReport, uninstall } from "./index.js";

const sound = (index) => ({ [`sounds/${index}.vsnd_c`]: `sound ${index}` });
const names = (mods) => mods.map(({ name }) => name);

/** Mods 1 to `count`, each with a file of its own. The hundredth is in a second folder. */
async function gameWith(count) {
  const mounts = ["citadel/addons", "citadel/addons2"];
  const game = await setUpGame({ build: "90001", packed: sound(0) }, { mounts });
  for (let index = 1; index <= count; index++) {
    await game.install.addMod(index < 100 ? index : "addons2/pak01_dir.vpk", titled(`Mod ${index}`, sound(index)));
  }
  const loaded = (language) => {
    const find = mountGame(game.install.root, language);
    return Array.from({ length: 200 }, (_, index) => index + 1).filter((it) => find(`sounds/${it}.vsnd_c`));
  };
  return { ...game, loaded };
}

async function search(options, faults, beforeLaunch = () => {}) {
  let report = await bisect({ ...options, step: "start" });
  while (report.state === "testing") {
    beforeLaunch(report);
    const { exitCode } = await play(options, faults);
    report = await bisect({ ...options, step: exitCode === 0 ? "good" : "bad" });
  }
  return report;
}

describe("among 100 mods", { timeout: 120_000 }, () => {
  test("a culprit is found in nine launches, each of which loads just the mods on trial", async () => {
    const { install, options, loaded } = await gameWith(100);
    const before = folderContent(install.citadel);
    const found = await search(options, [fault(sound(73))], ({ trial }) => {
      expect(loaded().map((it) => `Mod ${it}`)).toEqual(names(trial));
    });
    expect(found).toMatchObject({ state: "found", culprits: [{ name: "Mod 73" }], next: { action: "disable" } });
    expect(found.answers).toBeLessThanOrEqual(9);
    expect(await bisect(options)).toEqual(found);
    expect((await bisect({ ...options, step: "stop" })).state).toBe("idle");
    const { replays: _, ...after } = folderContent(install.citadel);
    expect(after).toEqual(before);
  });

  test("a pair is found", async () => {
    const { options } = await gameWith(100);
    const found = await search(options, [fault({ ...sound(12), ...sound(100) })]);
    expect([found.state, names(found.culprits)]).toEqual(["found", ["Mod 12", "Mod 100"]]);
  });

  test("a fault that needs no mod blames none", async () => {
    const { options, loaded } = await gameWith(100);
    expect(await search(options, [fault({})])).toMatchObject({ state: "noMod", culprits: [], answers: 1 });
    expect(loaded()).toHaveLength(100);
  });
});

test("the mod that is new since the game last ended normally is tried first", async () => {
  const { install, options } = await gameWith(20);
  await play(options);
  await install.addMod(21, titled("Mod 21", sound(21)));
  await play(options, [fault(sound(21))]);
  expect(await search(options, [fault(sound(21))])).toMatchObject({ culprits: [{ name: "Mod 21" }], answers: 2 });
  // The search has dealt with the crash, and its own are not on record.
  expect(await status(options)).toMatchObject({ notes: [] });
  expect((await supportReport(options)).crash.changes).toEqual(["Added or turned on: Mod 21."]);
});

test("beside a manager that writes gameinfo.gi before each launch, its files and its record stay as they are", async () => {
  const { install, options } = await gameWith(6);
  const mods = { 900004: { enabled: true, currentVpks: ["pak04_dir.vpk"], originalVpkNames: ["four.vpk"] } };
  writeTree(install.citadel, { "addons/.dmm.json": JSON.stringify({ version: 3, mods }) });
  const before = folderContent(join(install.citadel, "addons"));
  const managerLaunches = () => writeFileSync(install.gameInfo, gameInfo(["citadel/addons"]));
  const found = await search(options, [fault(sound(4))], managerLaunches);
  expect(found).toMatchObject({ culprits: [{ name: "Mod 4" }], nextStep: "Turn Mod 4 off in Deadlock Mod Manager." });
  expect(folderContent(join(install.citadel, "addons"))).toEqual(before);

  // A launch that went past modmend had every mod, and says nothing of those on trial.
  await bisect({ ...options, step: "start" });
  managerLaunches();
  expect(await bisect({ ...options, step: "bad" })).toMatchObject({ answers: 0, notes: [{ code: "trial-not-run" }] });
});

test("loose files and a language folder's mod are searched too", async () => {
  const { install, options, loaded } = await gameWith(2);
  writeTree(join(install.citadel, "addons"), sound(3));
  await install.addMod("../citadel_russian/pak02_dir.vpk", titled("Mod 4", sound(4)));
  expect(loaded("russian")).toEqual([1, 2, 3, 4]);
  await bisect({ ...options, step: "start" });
  expect(loaded("russian")).toEqual([]);
  expect(names((await search(options, [fault({ ...sound(3), ...sound(4) })])).culprits).sort()).toEqual([
    "Loose files in addons",
    "Mod 4",
  ]);
});

test("a trial has the repairs of its own mods only, and the library still shows them all as on", async () => {
  const { install, options } = await sampleInstall();
  await prepareLaunch(options);
  const healths = new Set();
  let report = await bisect({ ...options, step: "start" });
  for (; report.state === "testing"; report = await bisect({ ...options, step: "good" })) {
    expect(await knightHealth(install)).toSatisfy(
      (it) => (it === 900) === names(report.trial).includes("Tougher Knight"),
    );
    healths.add(await knightHealth(install));
    expect((await listMods(options)).mods.every(({ enabled }) => enabled)).toBe(true);
    const { mount, notes } = await status(options);
    expect([["first", "missing"].includes(mount), notes[0].code]).toEqual([true, "bisect"]);
  }
  expect([report.state, healths.size > 1, await knightHealth(install)]).toEqual(["noMod", true, 900]);
});

test.each([
  ["an update resets gameinfo.gi", ({ install }) => writeFileSync(install.gameInfo, gameInfo([])), [1, 2, 3, 4]],
  ["a mod is turned off", ({ options }) => disableMod({ ...options, mods: ["Mod 1"] }), [2, 3, 4]],
  ["the state folder is deleted", ({ options }) => rmSync(options.state, { recursive: true }), [1, 2, 3, 4]],
])("stopping brings the mods back after %s in mid-search", async (_, disturb, expected) => {
  const game = await gameWith(4);
  for (const step of ["start", "good"]) await bisect({ ...game.options, step });
  await disturb(game);
  await bisect({ ...game.options, step: "stop" });
  expect([game.loaded(), existsSync(join(game.install.citadel, "modmend_trial"))]).toEqual([expected, false]);
});

test("an uninstall ends a search, and an answer without one is refused", async () => {
  const { install, options, loaded } = await gameWith(4);
  for (const step of ["start", "good"]) await bisect({ ...options, step });
  await uninstall(options);
  expect([loaded(), readFileSync(install.gameInfo, "utf8")]).toEqual([
    [1, 2, 3, 4],
    expect.not.stringContaining("modmend"),
  ]);
  await expect(bisect({ ...options, step: "bad" })).rejects.toMatchObject({ code: "no-bisect" });
});

test.each([
  [[], "start"],
  [["start", "good"], "bad"],
  [["start", "good"], "stop"],
])("after %j, a kill at any write of %s loses nothing", { timeout: 120_000 }, async (earlier, step) => {
  const { install, options, loaded } = await gameWith(4);
  const folder = mkdtempSync(join(tmpdir(), "modmend-victim-"));
  const victim = startVictim(await bundleVictim(folder));
  onTestFinished(() => {
    victim.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const before = folderContent(install.citadel);
  for (const it of earlier) await bisect({ ...options, step: it });
  const old = await bisect(options);
  const reset = rememberFolder(install.root);
  const run = (fault) => victim.run("bisect", { ...options, step }, fault);
  const { result, writes } = await run();
  for (let at = 0; at < writes.length; at++) {
    reset();
    await run({ kind: "dead", at });
    // The victim lives on, so its lock would be waited for.
    for (const path of Object.keys(folderContent(options.state)).filter((it) => /install\.(lock|owner)$/.test(it))) {
      rmSync(join(options.state, path), { recursive: true });
    }
    expect(mountGame(install.root), writes[at]).toBeDefined();
    const now = await bisect(options);
    expect([old, result], writes[at]).toContainEqual(now);
    await prepareLaunch(options);
    expect(loaded().map((it) => `Mod ${it}`)).toEqual(
      names(now.state === "testing" ? now.trial : (await listMods(options)).mods),
    );
    await bisect({ ...options, step: "stop" });
    const { replays: _, ...after } = folderContent(install.citadel);
    expect(after, writes[at]).toEqual(before);
  }
});

describe("a launch without mods", () => {
  test("loads none, not even the overlay, and leaves everything as it was", async () => {
    const { install, options } = await sampleInstall();
    await play(options);
    const before = folderContent(install.citadel);
    const mounts = [];
    const onPrepared = () => mounts.push(mountGame(install.root)("scripts/heroes.vdata_c").mount);
    await play({ ...options, noMods: true, onPrepared });
    expect(folderContent(install.citadel)).toEqual(before);
    await play({ ...options, onPrepared });
    expect(mounts).toEqual(["citadel", "citadel/modmend"]);
  });

  test("through Steam reaches the wrapper that Steam starts, and only that one", async () => {
    const { options, loaded } = await gameWith(2);
    await play(options);
    const askSteam = (own) => launch({ ...options, ...own, machine: { ...options.machine, start: vi.fn() } });
    await askSteam({ noMods: true });
    expect([loaded(), codesOf(await status(options))]).toEqual([[], ["no-mods"]]);
    expect((await play(options, [fault(sound(1))])).exitCode).toBe(0);
    expect((await play(options, [fault(sound(1))])).exitCode).toBe(1);

    await askSteam({ noMods: true });
    await askSteam({});
    expect(loaded()).toEqual([1, 2]);
  });

  test("that crashes blames no mod, and works with choices that cannot be read", async () => {
    const { options } = await gameWith(2);
    expect((await play({ ...options, noMods: true }, [fault({})])).crash).toMatchObject({ verdict: "noMod" });
    const choices = Object.keys(folderContent(options.state)).find((path) => path.endsWith("choices.json"));
    writeFileSync(join(options.state, choices), "{");
    expect(await play({ ...options, noMods: true }, [fault(sound(1))])).toMatchObject({
      outcome: "failed",
      exitCode: 0,
    });
    expect((await play(options, [fault(sound(1))])).exitCode).toBe(1);
  });
});
