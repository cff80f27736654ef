import { compileFiles } from "@modmend/fixtures";
import { buildMaterial } from "@modmend/fixtures/material";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { readResource, writeResource } from "@modmend/resource";
import { readModel } from "@modmend/resource/model";
import { printLayoutXml, readLayout } from "@modmend/resource/panorama";
import { describe, expect, test } from "vitest";
import { check, fix, report, review, settings, status, useOriginalFiles } from "../node/index.js";
import { codesOf, fault, layout, play, titled } from "../test/crashes.js";
import { overlayFile, setUpGame } from "../test/player.js";
import { statuses } from "../test/sample.js";
import { mountGame } from "../test/stub-files.mjs";
import { launch } from "./index.js";

const [BAR, SHEET] = ["panorama/layout/bar.vxml_c", "panorama/styles/bar.vcss_c"];
const [KNIGHT, BODY] = ["models/heroes/knight/knight.vmdl_c", "models/heroes/knight/materials/body.vmat"];
const knight = (material, more = {}) => ({
  [KNIGHT]: buildModel({ ...humanoid({ path: KNIGHT.replace(".vmdl_c", ""), material }), ...more }),
});
const including = (name, section, path, inside = '<Panel id="Meter" /><Panel id="Clock" />') =>
  compileFiles({
    [`panorama/layout/${name}.xml`]: `<root><${section}><include src="s2r://${path}" /></${section}><Panel>${inside}</Panel></root>`,
  });
const game = {
  build: "90001",
  packed: {
    ...layout("bar", "Meter"),
    ...compileFiles({ "panorama/styles/bar.css": "Panel { width: 1px; }" }),
    ...knight(BODY),
    [`${BODY}_c`]: buildMaterial(),
    "sounds/bell.vsnd_c": "bell",
  },
};
const horn = { "sounds/bell.vsnd_c": "horn" };
const CHROME = "materials/by_me/chrome.vmat";
const loaded = (install, path) => mountGame(install.root)(path);
const isGames = (install, path) => loaded(install, path).bytes.equals(game.packed[path]);

describe.each([true, false])("with automatic fixing %s", (autoFix) => {
  test.each([
    ["a layout that lacks a panel", layout("bar", "Clock"), BAR],
    ["a layout that cannot be read", { [BAR]: "<root />" }, BAR],
    ["a layout that includes a removed script", including("bar", "scripts", "panorama/scripts/old.vjs_c"), BAR],
    ["a layout that includes a removed sheet", including("bar", "styles", "panorama/styles/old.vcss_c"), BAR],
    ["a sheet that cannot be read", { [SHEET]: "Panel {}" }, SHEET],
    ["a material that cannot be read", { [`${BODY}_c`]: "text" }, `${BODY}_c`],
    ["a skin whose material was renamed", knight("models/heroes/knight/materials/armour.vmat"), KNIGHT],
    ["a skin that lacks its own material", knight(CHROME), KNIGHT],
    ["a skin whose own material cannot be read", { ...knight(CHROME), [`${CHROME}_c`]: "text" }, KNIGHT],
  ])("the game starts with %s, and the mod keeps its other files", async (_, files, path) => {
    const { install, options } = await setUpGame(game, { mods: [titled("Risky", { ...files, ...horn })] });
    await settings({ ...options, autoFix });
    const planted = [fault({ [path]: files[path] }, "FATAL ERROR")];
    const { exitCode, notes } = await play(options, planted);
    expect([exitCode, String(loaded(install, "sounds/bell.vsnd_c").bytes)]).toEqual([0, "horn"]);
    expect(notes).toMatchObject(
      isGames(install, path) ? [{ code: "protected", message: expect.stringContaining("Risky") }] : [],
    );
    expect((await status(options)).mount).toBe("first");
    if (!autoFix) expect((await check(options)).mods[0].choice).toBe("none");

    await useOriginalFiles({ ...options, mods: ["Risky"] });
    expect(await play(options, planted)).toMatchObject({
      exitCode: 1,
      notes: [{ code: "crash-risk" }, { code: "crash" }],
    });
  });
});

test("a removed script is no longer included, and the mod's panels stay", async () => {
  const mod = including("bar", "scripts", "panorama/scripts/old.vjs_c");
  const { install, options } = await setUpGame(game, { mods: [titled("Clock", mod)] });
  await play(options);
  const xml = printLayoutXml(readLayout(readResource(loaded(install, BAR).bytes)));
  expect([xml.includes("Clock"), xml.includes("old"), await statuses(options)]).toEqual([
    true,
    false,
    { Clock: "fixed" },
  ]);
});

test("a skin follows its material to the new name", async () => {
  const old = "models/heroes/knight/materials/armour.vmat";
  const skin = titled("Skin", knight(old, { materialGroups: [{ name: "plain", materials: [old] }] }));
  const { install, options } = await setUpGame(game, { mods: [skin] });
  await play(options);
  const model = readModel(readResource(loaded(install, KNIGHT).bytes));
  expect([model.meshes[0].drawCalls[0].material, model.materialGroups]).toEqual([
    BODY,
    [{ name: "plain", materials: [BODY] }],
  ]);
  expect(await statuses(options)).toEqual({ Skin: "fixed" });
});

test("a protection is decided, told once, no fix, and can be overruled", async () => {
  const { install, options } = await setUpGame(game, { mods: [titled("Chrome", knight(CHROME))] });
  expect(await play(options)).toMatchObject({
    unanswered: 0,
    notes: [{ code: "protected", next: { action: "review" } }],
  });
  await install.addMod(2, horn);
  expect([codesOf(await play(options)), codesOf(await status(options))]).toEqual([[], ["protected"]]);
  expect((await statuses(options)).Chrome).toBe("needsUpdate");
  expect((await report(options)).decisions).toMatchObject([{ by: "modmend", option: "mask" }]);

  const { decided, review: open } = await review(options);
  expect([decided.length, open, (await fix({ ...options, all: true })).outcome]).toEqual([1, [], "applied"]);
  await fix({ ...options, choose: [{ key: decided[0].key, option: "keep" }] });
  expect([codesOf(await play(options)), loaded(install, KNIGHT).mount]).toEqual([["crash-risk"], "citadel/addons"]);
});

test.each([
  ["another mod supplies the material", [knight(CHROME), { [`${CHROME}_c`]: buildMaterial() }]],
  ["another mod's model is the one loaded", [knight(BODY, { materialGroups: [] }), knight(CHROME)]],
  [
    "the model only lists the material",
    [{ [KNIGHT]: writeResource(readResource(game.packed[KNIGHT]).withReferences([CHROME])) }],
  ],
])("nothing is replaced when %s", async (_, mods) => {
  const { install, options } = await setUpGame(game, { mods });
  expect(codesOf(await play(options))).not.toContain("protected");
  expect(await overlayFile(install, KNIGHT)).toBeUndefined();
});

test.each([
  ["a hitbox on no bone", knight(BODY, { hitboxes: [{ bone: "haed", radius: 6 }] })],
  ["an archive that cannot be read", new Uint8Array(40)],
])("%s is not known to be fatal: it is told once, and changes nothing", async (_, mod) => {
  const { install, options } = await setUpGame(game, { mods: [mod] });
  const command = [process.execPath, "-e", ""];
  expect((await launch({ ...options, command })).notes).toMatchObject([
    { code: "crash-risk", next: { action: "check" } },
  ]);
  await install.addMod(2, horn);
  expect([codesOf(await launch({ ...options, command })), (await status(options)).outputs]).toEqual([[], []]);
});
