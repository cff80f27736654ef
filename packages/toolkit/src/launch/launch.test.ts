import {
  appendFileSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { compileFiles, gameInfo, withGameFiles } from "@modmend/fixtures";
import { sampleGame, sampleMods, tableMod } from "@modmend/fixtures/demo";
import { writeSteamLibrary } from "@modmend/fixtures/steam";
import { inspectGameinfo, mountAddons } from "@modmend/game";
import { describe, expect, test, vi } from "vitest";
import { check, fix, review, settings, status, uninstall, useOriginalFiles } from "../node/index.js";
import { folderContent, overlayFile, overlayPath } from "../test/player.js";
import { knightHealth, sampleInstall, scratchFolder, statuses } from "../test/sample.js";
import { launch, prepareLaunch } from "./index.js";

const HEROES = "scripts/heroes.vdata_c";
const mounts = (install) => inspectGameinfo(readFileSync(install.gameInfo)).mounts;
const exitWith = (code) => [process.execPath, "-e", `process.exit(${code})`];
const rewrite = (install, edit) => writeFileSync(install.gameInfo, edit(readFileSync(install.gameInfo, "utf8")));

describe("the wrapper", () => {
  test("passes arguments and environment unchanged, and returns the game's exit code", async () => {
    const { install, options } = await sampleInstall();
    const seen = join(install.root, "seen.json");
    const script = `require("fs").writeFileSync(process.argv[1], JSON.stringify([process.argv.slice(2), process.env])); process.exit(7)`;
    const args = ["-novid", "a b", '"quoted"', "$HOME", ""];
    expect(await launch({ ...options, command: [process.execPath, "-e", script, seen, ...args] })).toMatchObject({
      outcome: "updated",
      exitCode: 7,
    });
    expect(JSON.parse(readFileSync(seen, "utf8"))).toEqual([args, { ...process.env }]);
    expect(mounts(install)[0]).toBe("citadel/modmend");
    expect(realpathSync(join(install.citadel, "modmend/replays"))).toBe(join(install.citadel, "replays"));
  });

  test.each([
    ["no path is given", () => undefined],
    ["the game has left the path that is given", scratchFolder],
  ])("finds the game from the program that Steam is starting when %s", async (_, given) => {
    const { install, options } = await sampleInstall();
    await launch({
      ...options,
      game: given(),
      command: [...exitWith(0), join(install.root, "game/bin/win64/deadlock.exe")],
    });
    expect(await knightHealth(install)).toBe(900);
  });

  test("without a command, asks Steam", async () => {
    const { options } = await sampleInstall();
    const start = vi.fn(async () => {});
    expect(await launch({ ...options, machine: { ...options.machine, start } })).toMatchObject({
      started: true,
      exitCode: null,
    });
    expect(start.mock.calls[0][1]).toContain("steam://rungameid/1422450");
  });

  test("starts the game when there is no install to repair", async () => {
    const folder = scratchFolder();
    expect(await launch({ game: folder, state: folder, command: exitWith(5) })).toMatchObject({
      outcome: "failed",
      exitCode: 5,
    });
  });

  test("only starts the game after an uninstall, until the next fix", async () => {
    const { install, options } = await sampleInstall();
    await prepareLaunch(options);
    await uninstall(options);
    expect((await launch({ ...options, command: exitWith(4) })).exitCode).toBe(4);
    expect([mounts(install)[0], existsSync(overlayPath(install))]).toEqual(["citadel/addons", false]);
    expect(await status(options)).toMatchObject({ nextStep: expect.not.stringContaining("launch") });
    await fix({ ...options, all: true });
    expect((await status(options)).mount).toBe("first");
  });

  test("stays uninstalled when the game then moves", async () => {
    const home = scratchFolder();
    const { options } = await sampleInstall(join(home, "old"), join(home, "state"));
    await uninstall(options);
    renameSync(join(home, "old"), join(home, "new"));
    expect((await prepareLaunch({ ...options, game: join(home, "new") })).outcome).toBe("unchanged");
    expect(existsSync(join(home, "new/game/citadel/modmend"))).toBe(false);
  });
});

describe("the five mount states", () => {
  const patched = () =>
    withGameFiles(sampleGame(2), { build: "90004", packed: { [HEROES]: sampleGame(0).packed[HEROES] } });

  test.each([
    [
      "demoted",
      ({ install }) => rewrite(install, (text) => text.replace("// modmend - Start", "Game citadel/addons\r\n$&")),
      "first",
    ],
    ["missing", ({ install }) => writeFileSync(install.gameInfo, gameInfo(["citadel/addons"])), "first"],
    ["stale", ({ install }) => install.patch(patched()), "first"],
    ["stale", ({ install }) => appendFileSync(overlayPath(install), "damage"), "first"],
    ["stale", ({ install }) => rmSync(join(install.citadel, "modmend/compatibility.json")), "first"],
    ["orphaned", ({ install }) => rewrite(install, (text) => text.replace(/.*citadel\/addons.*\r?\n/, "")), "missing"],
  ])("%s is noticed, is never called fixed, and is put right at launch", async (state, disturb, afterwards) => {
    const game = await sampleInstall();
    await prepareLaunch(game.options);
    expect((await prepareLaunch(game.options)).outcome).toBe("unchanged");
    await disturb(game);
    expect((await status(game.options)).mount).toBe(state);
    expect((await statuses(game.options))["Tougher Knight"]).toBe("fixable");
    expect((await prepareLaunch(game.options)).outcome).toBe("updated");
    expect((await status(game.options)).mount).toBe(afterwards);
  });

  test("the last launch outlives a gameinfo.gi that says the same, and not one of the same size and time that does not", async () => {
    const { install, options } = await sampleInstall();
    const save = (edit) => {
      rewrite(install, edit);
      utimesSync(install.gameInfo, 1000, 1000);
    };
    await prepareLaunch(options);
    save((text) => `${text}// A comment.\r\n`);
    expect((await prepareLaunch(options)).outcome).toBe("unchanged");
    await install.addMod(20, { "sounds/bell.vsnd_c": "bell" });
    expect((await prepareLaunch(options)).outcome).toBe("updated");

    save((text) => text.replace("citadel/addons", "citadel/addonz"));
    expect((await prepareLaunch(options)).outcome).toBe("updated");
    expect(mounts(install)).not.toContain("citadel/modmend");
  });

  test("a patch that changes nothing that the repairs rest on leaves them current", async () => {
    const { install, options } = await sampleInstall();
    await prepareLaunch(options);
    await install.patch(withGameFiles(sampleGame(2), { build: "90004", packed: { "maps/new.txt": "new" } }));
    expect(await status(options)).toMatchObject({ mount: "first", build: "90004" });
  });

  test("another manager's mods are not mounted again unasked, only offered", async () => {
    const { install, options } = await sampleInstall();
    const manifest = { version: 3, mods: { 900001: { enabled: true, currentVpks: ["pak01_dir.vpk"] } } };
    writeFileSync(join(install.citadel, "addons/.dmm.json"), JSON.stringify(manifest));
    await prepareLaunch(options);
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    await prepareLaunch(options);
    expect(mounts(install)).toEqual(["citadel", "core"]);
    expect((await status(options)).notes).toContainEqual(
      expect.objectContaining({ code: "mods-not-mounted", next: { action: "mount", args: {} } }),
    );
    writeFileSync(install.gameInfo, mountAddons(readFileSync(install.gameInfo), ["addons"]));
    await prepareLaunch(options);
    expect(await knightHealth(install)).toBe(900);
  });
});

describe("automatic fixing", () => {
  test("respects original files, and can be turned off", async () => {
    const { options } = await sampleInstall();
    await settings({ ...options, autoFix: false });
    await prepareLaunch(options);
    // The stale layout would end the game, and gives way to the game's own.
    expect(await status(options)).toMatchObject({ fixedMods: [], outputs: ["panorama/layout/hud.vxml_c"] });
    expect((await check(options)).pending).not.toEqual([]);

    await settings({ ...options, autoFix: true });
    await useOriginalFiles({ ...options, mods: ["Grander Names"] });
    await prepareLaunch(options);
    expect(await statuses(options)).toMatchObject({ "Tougher Knight": "fixed", "Grander Names": "originalFiles" });
    expect((await check(options)).pending).toEqual([]);
  });

  test("takes a mod whose crash risk is there with or without its repair", async () => {
    const { install, options } = await sampleInstall();
    const [, , names, , , paperArcher] = sampleMods();
    await install.addMod(3, { ...paperArcher, ...names });
    await prepareLaunch(options);
    expect(await statuses(options)).toMatchObject({ "Tougher Knight": "fixed", "Grander Names": "fixed" });
  });
});

test("with automatic fixing off, fixes are offered at each launch until they are accepted", async () => {
  const { install, options } = await sampleInstall();
  await settings({ ...options, autoFix: false });
  const offer = vi.fn().mockResolvedValueOnce("cancel").mockResolvedValueOnce("skip").mockResolvedValue("fix");
  const play = async () => (await prepareLaunch({ ...options, offer })).outcome;
  expect([await play(), await play(), await knightHealth(install)]).toEqual(["cancelled", "updated", undefined]);
  expect([await play(), await play(), await knightHealth(install)]).toEqual(["updated", "unchanged", 900]);
  expect(offer).toHaveBeenCalledTimes(3);
  expect(offer.mock.calls[0][0]).toContainEqual(expect.objectContaining({ name: "Tougher Knight" }));
});

test("an offer that cannot be shown is noted, and costs the fixed mods nothing", async () => {
  const { install, options } = await sampleInstall();
  await settings({ ...options, autoFix: false });
  await fix({ ...options, mods: ["Tougher Knight", "Swift Archer"] });
  const { outcome, notes } = await prepareLaunch({ ...options, offer: () => Promise.reject(new Error("no window")) });
  expect([outcome, notes.at(-1).message]).toEqual(["updated", expect.stringContaining("no window")]);
  expect(await knightHealth(install)).toBe(900);
});

describe("a review before launch", () => {
  async function conflicting() {
    const game = await sampleInstall();
    await game.install.addMod(20, tableMod("Frail Knight", { knight: { EMaxHealth: 123 } }));
    return game;
  }

  test("with nobody to answer, the recommended answer is mounted, and the question is kept", async () => {
    const { install, options } = await conflicting();
    expect(await prepareLaunch({ ...options, ask: async () => undefined })).toMatchObject({
      outcome: "updated",
      unanswered: 1,
    });
    expect(await knightHealth(install)).toBe(900);
    expect((await fix({ ...options, all: true })).outcome).toBe("reviewRequired");
    expect(await statuses(options)).toMatchObject({ "Tougher Knight": "fixed", "Grander Names": "fixed" });
    expect(await status(options)).toMatchObject({ mount: "first", unanswered: 1 });
    const ask = vi.fn();
    await prepareLaunch({ ...options, ask });
    expect(ask).not.toHaveBeenCalled();
    expect(await prepareLaunch({ ...options, remind: true, ask: async () => ({ yes: true }) })).toMatchObject({
      unanswered: 0,
    });
    expect(await knightHealth(install)).toBe(900);
  });

  test("a layout that risks a crash is masked unasked, until the player keeps it", async () => {
    const { install, options } = await sampleInstall();
    const layout = "panorama/layout/hud.vxml_c";
    await install.addMod(4, compileFiles({ "panorama/layout/hud.xml": "<root/>" }));
    expect((await prepareLaunch(options)).unanswered).toBe(0);
    expect(await overlayFile(install, layout)).toEqual(sampleGame(2).packed[layout]);
    const [{ key }] = (await review(options)).decided;
    await fix({ ...options, choose: [{ key, option: "keep" }] });
    expect(await overlayFile(install, layout)).toBeUndefined();
  });

  test("a launch that its caller aborts starts nothing, and is no failure", async () => {
    const { options } = await conflicting();
    const result = await launch({ ...options, command: exitWith(1), signal: AbortSignal.abort() });
    expect(result).toMatchObject({ outcome: "cancelled", started: false });
  });

  test("closing it cancels the launch", async () => {
    const { options } = await conflicting();
    expect(await launch({ ...options, command: exitWith(1), ask: async () => "cancel" })).toMatchObject({
      started: false,
      exitCode: null,
    });
  });

  test("an approval of inputs that changed meanwhile is not applied, and nobody is asked twice", async () => {
    const { install, options } = await conflicting();
    const ask = vi.fn(async () => {
      await install.addMod(20, tableMod("Frail Knight", { knight: { EMaxHealth: 50 } }));
      return { yes: true };
    });
    expect(await prepareLaunch({ ...options, ask })).toMatchObject({
      unanswered: 1,
      notes: [{ code: "crash-risk" }, { code: "stale-review" }],
    });
    expect([ask.mock.calls.length, await knightHealth(install)]).toEqual([1, 900]);
  });
});

describe("failures", () => {
  test("a game table in a newer format blames no mod, and its old repair is taken out", async () => {
    const { install, options } = await sampleInstall();
    await prepareLaunch(options);
    const table = Buffer.from(sampleGame(2).packed[HEROES]);
    table[table.lastIndexOf(Buffer.from([4, 0x33, 0x56, 0x4b]))] = 9;
    await install.patch(withGameFiles(sampleGame(2), { build: "90004", packed: { [HEROES]: table } }));
    expect((await prepareLaunch(options)).notes).toMatchObject([
      { code: "needs-update", message: expect.stringContaining("modmend needs an update") },
    ]);
    expect(await overlayFile(install, HEROES)).toBeUndefined();
    expect((await check(options)).mods[0]).toMatchObject({ status: "notCovered", symptoms: { leaves: [] } });
  });

  test("a game archive that cannot be read unmounts the overlay, and status says why", async () => {
    const { install, options } = await sampleInstall();
    await prepareLaunch(options);
    writeFileSync(join(install.citadel, "pak01_dir.vpk"), "damaged");
    expect(await launch({ ...options, command: exitWith(0) })).toMatchObject({ outcome: "failed", exitCode: 0 });
    expect([mounts(install)[0], existsSync(overlayPath(install))]).toEqual(["citadel/addons", false]);
    expect((await status(options)).notes[0].message).toMatch(/last launch went ahead without repairs.*pak01_dir\.vpk/);
    await install.patch(sampleGame(2));
    await prepareLaunch(options);
    expect(await status(options)).toMatchObject({ mount: "first", notes: [] });
  });

  test("nothing is changed while the game runs, and a check and a review still work", async () => {
    const { install, options } = await sampleInstall();
    const listProcesses = () => [{ pid: 4_000_000, command: ["C:\\Deadlock\\game\\bin\\win64\\deadlock.exe"] }];
    const running = { ...options, machine: { ...options.machine, listProcesses } };
    const before = folderContent(install.citadel);
    await expect(fix({ ...running, all: true })).rejects.toMatchObject({ code: "game-running" });
    await expect(useOriginalFiles({ ...running, mods: ["Swift Archer"] })).rejects.toMatchObject({
      code: "game-running",
    });
    expect((await prepareLaunch(running)).outcome).toBe("failed");
    expect((await check(running)).mods.every(({ choice }) => choice === "none")).toBe(true);
    expect((await review({ ...running, all: true })).outcome).toBe("ready");
    expect(folderContent(install.citadel)).toEqual(before);
  });

  test("nothing is repaired or recorded while Steam is updating", async () => {
    const library = scratchFolder();
    const { options } = await sampleInstall(writeSteamLibrary(library));
    writeSteamLibrary(library, { stateFlags: 1030 });
    const history = () => Object.entries(folderContent(options.state)).filter(([path]) => path.includes("series"));
    const before = history();
    await expect(fix({ ...options, all: true })).rejects.toMatchObject({ code: "steam-updating" });
    expect((await check(options)).notes).toMatchObject([{ code: "steam-updating" }]);
    expect(history()).toEqual(before);
    writeSteamLibrary(library);
    await check(options);
    expect(history()).not.toEqual(before);
  });
});
