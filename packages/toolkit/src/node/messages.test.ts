import { join } from "node:path";
import { compileFiles, compileKv3, packMod } from "@modmend/fixtures";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { minidump, writeTree } from "@modmend/fixtures/steam";
import { describe, expect, test } from "vitest";
import { layout, titled } from "../test/crashes.js";
import { setUpGame } from "../test/player.js";
import { addMod, check, explain, listMods, status } from "./index.js";

const xml = (name, inside) => compileFiles({ [`panorama/layout/${name}.xml`]: `<root>${inside}</root>` });
const model = (path, material) => ({ [`${path}.vmdl_c`]: buildModel(humanoid({ path, material })) });
const KNIGHT = "models/heroes/knight/knight";
const STYLES = '<styles><include src="s2r://panorama/styles/shop.vcss_c" /></styles><Panel />';
const game = {
  build: "90001",
  packed: {
    ...layout("bar", "Meter"),
    ...xml("list", '<snippets><snippet name="Row"><Panel /></snippet></snippets><Panel />'),
    ...xml("shop", STYLES),
    ...compileFiles({ "panorama/styles/shop.css": "Panel { width: 1px; }" }),
    ...model(KNIGHT, "materials/knight.vmat"),
    "materials/knight.vmat_c": buildMaterial(),
    "materials/a.vtex_c": buildTexture({ shade: 1 }),
    "soundevents/hero.vsndevts_c": compileKv3('{ "Knight.Jump" = { volume = 1.0 } }'),
    "scripts/misc.vdata_c": compileKv3("{ a = 1 }"),
  },
};
const bystander = titled("Bystander", { "sounds/bell.vsnd_c": "bell" });
const file = (path, text = "{ a = 2 }") => ({ [path]: compileKv3(text) });
const OTHER_FORMAT = `<!-- kv3 encoding:text:version{e21c7f3c-8a33-41c5-9977-a76d3a32aa0d} format:vpcf26:version{26288658-411e-4f14-b698-2e1e5d00dec6} -->\n{ a = 1 }`;
const PARTICLE = "particles/spark.vpcf";

test.each([
  ["Unable to find child 'Meter' in layout file 'panorama\\layout\\bar.xml'", layout("bar", "Other")],
  ["Unable to find child 'Meter' in panel 'Bar'", layout("bar", "Other")],
  ["Unable to load layout file 'file://{resources}/layout/bar.xml'.", layout("bar", "Meter", "Other")],
  ["Unable to load layout file 'file://{resources}/layout/shop.xml'.", { "panorama/styles/shop.vcss_c": "text" }],
  ["Unrecognized panel type: CitadelOldThing", xml("bar", "<Panel><CitadelOldThing /></Panel>")],
  ["Unable to load snippet Row", xml("list", "<Panel />")],
  ["JS Exception!\n  at panorama/scripts/clock.js:12:3", { "panorama/scripts/clock.vjs_c": "script" }],
  ["FATAL ERROR: attempting to render with error material.\nmaterials/old.vmat", model(KNIGHT, "materials/old.vmat")],
  ["FATAL ERROR: attempting to render with error material.", model(KNIGHT, "materials/old.vmat")],
  ["FATAL ERROR: attempting to render with error material.", { "materials/knight.vmat_c": "text" }],
  ["ResourceHandleToData( materials/a.vtex ) failed! Falling back to error texture!", { "materials/a.vtex_c": "x" }],
  ['Content file "C:\\Games\\Deadlock\\game\\citadel\\addons\\pak02.vpk" is corrupt', file("scripts/misc.vdata_c")],
  ['Failed loading resource "materials/old.vmat_c" (ERROR_FILEOPEN)', model(KNIGHT, "materials/old.vmat")],
  ["Bad KV3 data for resource 'materials/knight.vmat': bad size", file("materials/knight.vmat_c")],
  [`Unsupported version 1 for resource '${KNIGHT}.vmdl' (Expected 2)`, model(KNIGHT, "materials/knight.vmat")],
  ["No valid format conversion from 'vpcf26' to 'generic'", file("scripts/misc.vdata_c", OTHER_FORMAT)],
  [
    "Error parsing KV3 data in 'scripts/misc.vdata' for entity subclass 'a' vdata class 'X': y",
    file("scripts/misc.vdata_c"),
  ],
  [
    "Camera Pivot attachment found, but associated transform not found: standing_pivot",
    model(KNIGHT, "materials/knight.vmat"),
  ],
  ["Camera Pivot found (standing_pivot), and loaded, but it is near zero", model(KNIGHT, "materials/knight.vmat")],
  ["Different skeleton for referenced graph detected: a/x.vnmgraph, a/y.vnmgraph", file("a/y.vnmgraph_c")],
  [`Attempting to create unknown particle system '${PARTICLE}'`, file("scripts/misc.vdata_c", `{ a = "${PARTICLE}" }`)],
  [`Error in child list of particle system ${PARTICLE}`, file(`${PARTICLE}_c`)],
  ['Function "C_OP_Old" not found while loading particle system', file(`${PARTICLE}_c`, '{ _class = "C_OP_Old" }')],
  [
    `CONTENT ERROR: Unable to find attachment 'muzzle' in model '${KNIGHT}.vmdl' referenced in particle system '${PARTICLE}'`,
    file(`${PARTICLE}_c`),
  ],
  ["Unable to find soundevent Knight.Jump", file("soundevents/hero.vsndevts_c", '{ "Knight.Land" = {} }')],
  [
    'ProcessSoundEvent: Mod.Jump unable to get "base" sound event Base.Old',
    file("soundevents/mod.vsndevts_c", '{ "Mod.Jump" = { base = "Base.Old" } }'),
  ],
  ["WARNING: Invalid vsnd version '9' for file: sounds/horn.vsnd", { "sounds/horn.vsnd_c": "horn" }],
  ["Incorrect sampling rate in sounds\\horn.vsnd", { "sounds/horn.vsnd_c": "horn" }],
])("%j leads to its mod, and without that mod clears no other", async (text, files) => {
  const { options } = await setUpGame(game, { mods: [bystander, titled("Guilty", files)] });
  const { errors, summary } = await explain({ ...options, text });
  expect(errors.map(({ kind }) => kind)).not.toContain("other");
  expect(errors.flatMap(({ suspects }) => suspects.map(({ name }) => name))).toEqual(["Guilty"]);
  expect(summary).toContain("Guilty");

  const clean = await setUpGame(game, { mods: [bystander] });
  const untraced = await explain({ ...clean.options, text });
  expect(untraced).toMatchObject({
    summary: expect.stringContaining("does not rule one out"),
    next: { action: "bisect" },
  });
});

describe("no mod is cleared", () => {
  test.each(["The game froze", "FATAL ERROR: Something new", "Something odd in materials/a.vtex."])(
    "by the unknown text %j, unless none is loaded",
    async (text) => {
      const { options } = await setUpGame(game, { mods: [bystander] });
      expect((await explain({ ...options, text })).next).toMatchObject({ action: "bisect" });
      expect((await explain({ ...(await setUpGame(game)).options, text })).summary).toContain("No mod is loaded");
    },
  );

  test("that is too damaged to look into", async () => {
    const { options } = await setUpGame(game, { mods: [new Uint8Array(40)] });
    const { errors } = await explain({ ...options, text: "Unable to load layout file 'panorama/layout/bar.xml'" });
    expect(errors).toMatchObject([{ suspects: [{ name: "pak01_dir.vpk", certainty: "possible" }] }]);
  });
});

test("100 damaged bytes are traced to their mod, and keep it from being added", async () => {
  const { install, options } = await setUpGame(game, { mods: [bystander] });
  const whole = await packMod(titled("Horn", { "sounds/horn.vsnd_c": "horn".repeat(1000) }));
  const damaged = Buffer.from(whole).fill(0, 2000, 2100);
  writeTree(install.root, { "whole.vpk": whole, "damaged.vpk": damaged });
  await expect(addMod({ ...options, input: join(install.root, "damaged.vpk") })).rejects.toMatchObject({
    code: "damaged-download",
    message: expect.stringContaining("sounds/horn.vsnd_c"),
  });
  expect((await listMods(options)).mods).toHaveLength(1);
  expect((await addMod({ ...options, input: join(install.root, "whole.vpk") })).outcome).toBe("added");

  await install.addMod(2, damaged);
  expect((await check(options)).mods[1].findings).toContainEqual(expect.objectContaining({ code: "bad-crc" }));
  for (const path of ["…\\addons\\pak02.vpk", "z:/game/citadel/addons/pak02_000.vpk", "pak77.vpk"]) {
    expect(await explain({ ...options, query: `Content file "${path}" is corrupt` })).toMatchObject({
      errors: [{ suspects: [{ name: "Horn", certainty: "likely", reason: expect.stringContaining("checksum") }] }],
      next: { action: "disable" },
    });
  }
  const own = await explain({
    ...options,
    text: 'Content file "C:\\Deadlock\\game\\citadel\\pak01_012.vpk" is corrupt',
  });
  expect(own).toMatchObject({ errors: [{ suspects: [] }], nextStep: expect.stringContaining("Verify") });
});

test("a mod that its manager shows as off is not cleared while an identical copy is in a slot", async () => {
  const bar = layout("bar", "Other");
  const { install, options } = await setUpGame(game);
  await install.addMod("addons/900001_bar.vpk", bar);
  const mods = { 900001: { enabled: false, disabledVpks: ["900001_bar.vpk"], originalVpkNames: ["bar.vpk"] } };
  writeTree(install.citadel, { "addons/.dmm.json": JSON.stringify({ version: 3, mods }) });
  expect(await explain({ ...options, mod: "bar.vpk" })).toMatchObject({ effect: "none" });

  await install.addMod(3, bar);
  const next = { action: "disable", args: { mods: [(await listMods(options)).mods[0].id] } };
  expect(await explain({ ...options, mod: "bar.vpk" })).toMatchObject({
    effect: "full",
    reasons: [{ code: "copy-loaded" }],
    next,
  });
  expect((await status(options)).notes).toMatchObject([{ code: "copy-still-loaded", next }]);
  const { errors } = await explain({
    ...options,
    text: "Unable to find child 'Meter' in layout file 'panorama/layout/bar.xml'",
  });
  expect(errors[0].suspects).toMatchObject([
    { file: "addons/pak03_dir.vpk", reason: expect.stringContaining("copy of bar.vpk") },
  ]);
});

test("with nothing given, the last dump is explained", async () => {
  const { install, options } = await setUpGame(game, { mods: [titled("Bar", layout("bar", "Other"))] });
  const dump = minidump("Unable to find child 'Meter' in layout file 'panorama/layout/bar.xml'", { utf16: true });
  writeTree(install.root, {
    "game/citadel/console.log": "Nothing yet\n",
    "game/bin/win64/deadlock_2027_0102_030405_0_error.mdmp": dump,
  });
  expect((await explain(options)).summary).toMatch(/crash dump.*Bar/);
});
