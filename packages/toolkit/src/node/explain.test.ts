import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileKv3, gameInfo } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { writeTree } from "@modmend/fixtures/steam";
import { describe, expect, test } from "vitest";
import { layout, titled } from "../test/crashes.js";
import { setUpGame } from "../test/player.js";
import { sampleInstall, statuses } from "../test/sample.js";
import { check, disableMod, explain, fix } from "./index.js";

const heroes = (model, rows = "") => compileKv3(`{ hero_knight = { m_strModelName = "${model}.vmdl" } ${rows} }`);
const skin = (path, material) => ({
  [`${path}.vmdl_c`]: buildModel(humanoid({ path, material })),
  [`${material}_c`]: buildMaterial(),
});
const shade = (shade) => buildTexture({ shade });

const [A, B, HEROES] = ["materials/a.vtex_c", "materials/b.vtex_c", "scripts/heroes.vdata_c"];
const KNIGHT = "models/heroes_wip/knight/knight";
const game = {
  build: "90001",
  packed: {
    [A]: shade(1),
    [B]: shade(1),
    "materials/lamp.vmat_c": buildMaterial(),
    [HEROES]: heroes(KNIGHT),
    ...layout("sample_bar", "SampleMeter"),
    ...layout("sample_hud", "Core"),
  },
};
const red = titled("Red", { [A]: shade(2) });
const blue = titled("Blue", { [A]: shade(3), [B]: shade(3) });
const reasons = ({ reasons }) => reasons.map(({ code }) => code);

describe("a mod", () => {
  test("that loads has nothing in the way, and an equal file above it hides nothing", async () => {
    const { options } = await setUpGame(game, { mods: [red, titled("Same", { [A]: shade(2) })] });
    for (const query of ["Red", "Same"]) {
      expect(await explain({ ...options, query })).toMatchObject({ kind: "mod", effect: "full", reasons: [] });
    }
  });

  test.each([
    ["addons/red_dir.vpk", "name", "enable", "name that loads"],
    ["addons/pak01_dir.vpk.disabled", "disabled", "enable", "Turn it on"],
    ["addons2/pak01_dir.vpk", "not-mounted", "mount", "Mount"],
    ["addons/red/pak01_dir.vpk", "not-mounted", "enable", "subfolders"],
  ])("at %s is not loaded", async (path, code, action, step) => {
    const { install, options } = await setUpGame(game);
    const query = await install.addMod(path, red);
    const report = await explain({ ...options, query });
    expect(report).toMatchObject({
      effect: "none",
      reasons: [{ code }],
      nextStep: expect.stringContaining(step),
      next: { action },
    });
  });

  test("mounted below the game replaces nothing", async () => {
    const { install, options } = await setUpGame(game, { mods: [red] });
    writeFileSync(install.gameInfo, gameInfo([]).replace(/Game\s+core/, "$&\n\t\t\tGame citadel/addons"));
    expect(reasons(await explain({ ...options, mod: "Red" }))).toEqual(["below-game"]);
  });

  test("that is shadowed learns by whom, and how much", async () => {
    const { options } = await setUpGame(game, { mods: [red, blue, titled("Green", { [B]: shade(4) })] });
    const [first, second] = (await check(options)).mods;
    const shadowed = (by, path) => [{ code: "shadowed", by: by.id, paths: [path] }];
    expect(await explain({ ...options, mod: "Blue" })).toMatchObject({
      effect: "partial",
      reasons: shadowed(first, A),
    });
    expect(await explain({ ...options, mod: "Green" })).toMatchObject({ effect: "none", reasons: shadowed(second, B) });
  });

  test("that is damaged says so", async () => {
    const { options } = await setUpGame(game, { mods: [new Uint8Array(40)] });
    expect(await explain({ ...options, mod: "pak01_dir.vpk" })).toMatchObject({
      effect: "none",
      reasons: [{ code: "unreadable" }],
    });
  });

  test("whose hero has moved on is not called working, though the game keeps its files", async () => {
    const old = "models/heroes_staging/knight/old.vmat";
    const packed = {
      ...game.packed,
      ...skin("models/heroes_staging/knight/knight", old),
      ...skin(KNIGHT, "models/heroes_wip/knight/new.vmat"),
    };
    const gold = titled("Gold", { [`${old}_c`]: buildMaterial({ floats: { g_flGold: 1 } }) });
    const { install, options } = await setUpGame(
      { ...game, packed: { ...packed, [HEROES]: heroes("models/heroes_staging/knight/knight") } },
      { mods: [gold] },
    );
    expect(await statuses(options)).toEqual({ Gold: "works" });
    await install.patch({ build: "90002", packed });
    expect(await statuses(options)).toEqual({ Gold: "needsUpdate" });
    expect(await explain({ ...options, mod: "Gold" })).toMatchObject({
      effect: "none",
      reasons: [{ code: "dead-paths", paths: [`${old}_c`] }],
    });
  });

  test("that only replaces another mod's files is dead until that mod is installed", async () => {
    const { install, options } = await setUpGame(game, {
      mods: [titled("Add-on", { "materials/own.vtex_c": shade(5) })],
    });
    expect(await statuses(options)).toEqual({ "Add-on": "needsUpdate" });
    const lamp = buildMaterial({ textures: { g_tColor: "materials/own.vtex" } });
    await install.addMod(2, titled("Main", { "materials/lamp.vmat_c": lamp, "materials/own.vtex_c": shade(6) }));
    for (const _ of ["fresh", "cached"]) expect(await statuses(options)).toEqual({ "Add-on": "works", Main: "works" });
    expect((await explain({ ...options, mod: "Add-on" })).effect).toBe("full");
  });
});

test("repairs, before and after they are in place", async () => {
  const { install, options } = await sampleInstall();
  const before = await explain({ ...options, mod: "Swift Archer" });
  expect(before).toMatchObject({ effect: "none", nextStep: expect.stringContaining("to merge") });
  expect(reasons(before)).toEqual(["shadowed", "repairs-not-in-place"]);
  const error = "FATAL ERROR: Unable to find child\n'SampleChat' in layout file 'panorama\\layout\\hud.xml'";
  expect((await explain({ ...options, query: error })).errors).toMatchObject([
    { suspects: [{ name: "HUD Clock", certainty: "likely" }] },
  ]);
  const unnamed = await explain({ ...options, query: "Unable to find child 'SampleChat' in panel 'Hud'" });
  expect(unnamed.errors).toMatchObject([{ suspects: [{ name: "HUD Clock" }] }]);

  await fix({ ...options, all: true, yes: true });
  expect(await explain({ ...options, mod: "Swift Archer" })).toMatchObject({ effect: "full", reasons: [] });
  expect((await explain({ ...options, query: error })).errors).toMatchObject([
    { suspects: [], message: expect.stringContaining("has that panel") },
  ]);
  const order = async () =>
    (await explain({ ...options, query: "scripts\\Heroes.vdata" })).providers.map(
      ({ kind, state }) => `${kind} ${state}`,
    );
  expect(await order()).toEqual(["overlay wins", "mod hidden", "mod hidden", "game hidden"]);

  writeFileSync(install.gameInfo, gameInfo(["citadel/addons", "citadel/modmend"]));
  expect(await order()).toEqual(["mod wins", "mod hidden", "overlay hidden", "game hidden"]);
  expect(reasons(await explain({ ...options, mod: "Tougher Knight" }))).toEqual(["repairs-not-in-place"]);
  await disableMod({ ...options, mods: ["HUD Clock"] });
  expect(reasons(await explain({ ...options, mod: "HUD Clock" }))).toEqual(["disabled"]);
});

test("a path lists other tools' layers and unloaded mods in their places, or else similar paths", async () => {
  const { install, options } = await setUpGame(game, {
    mods: [red],
    mounts: ["citadel/dmm_localization_default", "citadel/addons"],
  });
  await install.addMod("dmm_localization_default/pak01_dir.vpk", { [A]: shade(7) });
  await install.addMod("addons/blue.vpk", blue);
  expect((await explain({ ...options, query: A })).providers).toMatchObject([
    { kind: "layer", state: "wins" },
    { name: "Red", state: "hidden" },
    { kind: "game", state: "hidden" },
    { name: "Blue", state: "notLoaded" },
  ]);
  expect(await explain({ ...options, query: "materials/lmap.vmat" })).toMatchObject({
    providers: [],
    nearest: ["materials/lamp.vmat_c"],
  });
});

test("loose files in a mounted mod folder are named, below that folder's VPKs, and those of an unpacked download are not", async () => {
  const { install, options } = await setUpGame(game, { mods: [red] });
  const winner = async (path) => (await explain({ ...options, path })).providers.map(({ kind }) => kind);
  writeTree(join(install.citadel, "addons"), { [`Blue Mod/${B}`]: shade(3), "panorama/fonts/big.ttf": "font" });
  expect([Object.keys(await statuses(options)), await winner(B)]).toEqual([["Red"], ["game"]]);
  writeTree(join(install.citadel, "addons"), { [A]: shade(3), [B]: shade(3) });
  expect([await winner(A), await winner(B)]).toEqual([
    ["mod", "loose", "game"],
    ["loose", "game"],
  ]);
  expect(Object.keys(await statuses(options))).toEqual(["Red", "Loose files in addons"]);
});

describe("errors", () => {
  const blamed = ({ errors }) => errors.map(({ suspects }) => suspects.map(({ name }) => name).join());

  /** A version 4 block whose last value has wire type 27, which only version 5 has. */
  function withForbiddenType() {
    const bytes = Buffer.from(compileKv3("{ a = true }"));
    bytes[bytes.lastIndexOf("00ddeeff", undefined, "hex") - 1] = 27;
    return bytes;
  }

  test.skipIf(!hasCorpus())("each line of the sample log points to its mod", async () => {
    const lantern = buildMaterial({ textures: { g_tColor: "materials/sample/lantern.vtex" } });
    const mods = [
      red,
      titled("Bar", layout("sample_bar", "Other")),
      titled("Hud", layout("sample_hud", "Core", "Clock")),
      titled("Lamp", { "materials/lamp.vmat_c": lantern }),
      titled("Hero", { [HEROES]: heroes(KNIGHT, "hero_sample = {}") }),
      titled("Types", { "scripts/misc.vdata_c": withForbiddenType() }),
    ];
    const { install, options } = await setUpGame(game, { mods });
    const log = join(install.citadel, "console.log");
    writeFileSync(log, readFileSync(corpusPath("install/console-sample.txt")));
    const report = await explain(options);
    expect(blamed(report)).toEqual(["Bar", "Hud", "Lamp", "Hero", "Types"]);
    expect(report.log.olderThanMods).toBe(false);

    const threeDaysAgo = Date.now() / 1000 - 3 * 86_400 - 60;
    utimesSync(log, threeDaysAgo, threeDaysAgo);
    expect(await explain({ ...options, log })).toMatchObject({
      log: { olderThanMods: true },
      summary: expect.stringContaining("3 days ago"),
    });
    const clean = await setUpGame(game, { mods: [red] });
    expect(blamed(await explain({ ...clean.options, log }))).toEqual(["", "", "", "", ""]);
  });

  test("archives, gameinfo.gi, unknown errors and no log at all", async () => {
    const { install, options } = await setUpGame(game, { mods: [red, new Uint8Array(40)] });
    const pasted = (text) => explain({ ...options, text });
    expect(blamed(await pasted("VPK directory for 'C:\\game\\citadel\\addons\\pak02' corrupt"))).toEqual([
      "pak02_dir.vpk",
    ]);
    expect((await pasted("Something odd in materials/a.vtex.")).errors).toMatchObject([
      { kind: "other", suspects: [{ name: "Red", certainty: "possible" }] },
    ]);
    expect((await pasted("The game froze")).errors).toEqual([]);

    const keys = "Unable to read default keybinding configuration";
    expect((await pasted(keys)).errors[0].message).toContain("in order now");
    writeFileSync(install.gameInfo, readFileSync(install.gameInfo, "utf8").replace(/^\s*(Mod|Write)\s.*$/gm, ""));
    expect((await pasted(keys)).next.action).toBe("mount");

    await expect(explain(options)).rejects.toMatchObject({
      code: "no-log",
      message: expect.stringContaining("-condebug"),
    });
    await expect(explain({ ...options, query: "Rde" })).rejects.toMatchObject({ code: "unknown-mod" });
    await expect(explain({ ...options, query: "Red", log: "a.log" })).rejects.toMatchObject({ code: "usage" });
  });
});
