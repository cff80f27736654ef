import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildTexture } from "@modmend/fixtures/material";
import { buildModel } from "@modmend/fixtures/model";
import { snapshot } from "@modmend/fixtures/node";
import { compiledPath, readResource, writeResource } from "@modmend/resource";
import { readMaterial, withParameter } from "@modmend/resource/material";
import { readModel } from "@modmend/resource/model";
import { runRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { defineMaterialRecipe, materialRules, minionStaticGlowV1 } from "../index.js";
import {
  AMBER,
  candleMod,
  changed,
  GEAR,
  GLOW_MASK,
  MELEE,
  MODEL_MATERIALS,
  minionGame,
  modelPath,
  ROLES,
  SAPPHIRE,
  trooperSpec,
  UNITS,
  WHITE_MASK,
  waxPath,
} from "../test/minions.js";
import { minionStaticGlowV1Recipe } from "./minion-static-glow-v1.js";

const run = (input = {}) => testRule(minionStaticGlowV1, { mod: candleMod, game: minionGame, ...input });
const folderOf = ({ files }) =>
  [...files.keys()]
    .find((path) => path.startsWith("modmend/"))
    .split("/", 3)
    .join("/");
const valuesOf = (table) => Object.fromEntries(table.map(({ name, value }) => [name, value]));
const silent = { repairs: [], refusals: [], findings: [], skipped: [] };

describe("the repair", async () => {
  const result = await testRule(materialRules, { mod: candleMod, game: minionGame });
  const folder = folderOf(result);
  const output = (path) => readResource(result.files.get(path));

  test("is 13 materials and 6 models, whose references all resolve", () => {
    const materials = ["amber", "sapphire", "sapphire_melee"].flatMap((target) =>
      ROLES.map((role) => `${target}/${role}`),
    );
    const paths = [...materials, "sapphire/default"].map((name) => `${folder}/${name}.vmat_c`);
    expect(folder).toMatch(/^modmend\/materials\/[0-9a-f]{32}$/);
    expect([...result.files.keys()].sort()).toEqual([...paths, ...Object.keys(MODEL_MATERIALS).map(modelPath)].sort());
    expect(result).toMatchObject({ findings: [], refusals: [], repairs: [{ proof: { materials: 13, models: 6 } }] });
    const needed = [...result.files.keys()].flatMap((path) =>
      output(path)
        .references()
        .map(({ name }) => compiledPath(name)),
    );
    expect(needed.filter((path) => !result.files.has(path) && !minionGame[path])).toEqual([]);
    expect(needed).toEqual(expect.arrayContaining([...paths, WHITE_MASK]));
  });

  test.each([
    ["amber", GLOW_MASK],
    ["sapphire", WHITE_MASK],
    ["sapphire_melee", GLOW_MASK],
  ])("carries three values of each role onto %s, and nothing else of the author's", (target, mask) => {
    for (const [n, role] of ROLES.entries()) {
      const { name, parameters } = readMaterial(output(`${folder}/${target}/${role}.vmat_c`));
      expect(name).toBe(`${folder}/${target}/${role}.vmat`);
      expect(Object.values(parameters).map(valuesOf)).toEqual([
        { F_SELF_ILLUM: 1 },
        { g_flSelfIllumScale1: 2.5 + n, g_flSelfIllumAlbedoFactor1: 0.25, g_flOther: 7 },
        { g_vSelfIllumTint1: [n / 4, 0, 1, 0] },
        { g_tSelfIllumMask: mask.slice(0, -2) },
        { g_flOther: Uint8Array.of(0) },
        {},
      ]);
    }
  });

  test("gives Sapphire's live heads, in every LOD, a renamed copy of today's material", () => {
    const head = `${folder}/sapphire/default.vmat`;
    const model = readModel(output(modelPath("sapphire_medic_01")));
    const drawn = model.meshes.map(({ drawCalls }) => drawCalls.map(({ material }) => material));
    expect(drawn).toEqual([[GEAR, SAPPHIRE], ...Array(6).fill([head, GEAR]), [SAPPHIRE]]);
    expect(model.materialGroups).toEqual([
      { name: "default", materials: [GEAR, SAPPHIRE, head] },
      ...["FriendlyMedic", "EnemyMedic", "Amber", "Sapphire"].map((name, n) => ({
        name,
        materials: [GEAR, SAPPHIRE, `${folder}/sapphire/${ROLES[n]}.vmat`],
      })),
    ]);
    const today = readMaterial(readResource(minionGame[`${SAPPHIRE}_c`]));
    expect(readMaterial(output(`${head}_c`))).toEqual({ ...today, name: head });
  });

  test("swaps the whole material of the other models by group", () => {
    const resource = output(modelPath("sapphire_trooper_01_melee"));
    expect(readModel(resource).materialGroups.slice(0, 2)).toEqual([
      { name: "default", materials: [GEAR, MELEE] },
      { name: "Friendly", materials: [GEAR, `${folder}/sapphire_melee/friendly.vmat`] },
    ]);
    expect(resource.kv3("DATA").getIn(["m_materialGroups", 1, "m_materials", 1]).flag).toBe("resource");
  });

  test.each(Object.entries(MODEL_MATERIALS))("changes no other block of %s", (name, material) => {
    const [before, after] = [readResource(minionGame[modelPath(name)]), output(modelPath(name))];
    const differing = before.blocks.filter(({ index }) => `${before.block(index)}` !== `${after.block(index)}`);
    const heads = Array(material === SAPPHIRE ? 6 : 0).fill("MDAT");
    expect(differing.map(({ kind }) => kind)).toEqual([...heads, "RERL", "DATA"]);
    expect(readModel(after).rig).toMatchObject([{ name: "root" }]);
  });

  test("has the same bytes under any mod name, and another folder for other content", async () => {
    const renamed = await run({
      mod: undefined,
      mods: [
        { id: "x", files: {} },
        { id: "other", files: candleMod },
      ],
    });
    expect(renamed.outputs).toEqual(result.outputs);
    expect(folderOf(await run({ mod: { ...candleMod, [waxPath("amber")]: candleMod[waxPath("enemy")] } }))).not.toBe(
      folder,
    );
  });

  test("is not asked for again by a copy of the mod that holds it", async () => {
    expect(await run({ mod: { ...candleMod, ...Object.fromEntries(result.files) } })).toMatchObject(silent);
  });
});

test("a bundled white mask with the same pixels, and an equal copy of the table, are no change", async () => {
  const files = { [WHITE_MASK]: buildTexture({ compiledIn: "citadel_addons/mine" }), [UNITS]: minionGame[UNITS] };
  expect((await run({ mods: [{ id: "other", files, fixed: false }] })).files.size).toBe(19);
});

test("role groups that change nothing are replaced", async () => {
  const materialGroups = ["default", "Amber"].map((name) => ({ name, materials: [AMBER] }));
  const model = buildModel({ ...trooperSpec(AMBER), materialGroups });
  expect((await run({ game: { ...minionGame, [modelPath("amber_medic_01")]: model } })).files.size).toBe(19);
});

test("of two candle mods, only the one that wins is carried over", async () => {
  expect(await run({ mods: [{ id: "later", files: candleMod }] })).toMatchObject({
    repairs: [{ mod: "mod" }],
    refusals: [],
  });
  expect(
    await run({
      mod: undefined,
      mods: [
        { id: "kept", files: candleMod, fixed: false },
        { id: "later", files: candleMod },
      ],
    }),
  ).toMatchObject(silent);
});

test("the game's own retired materials, installed as a mod, need nothing", async () => {
  expect(await run({ game: { ...minionGame, ...candleMod } })).toMatchObject(silent);
});

test("without a game it is skipped, and with a baseline file it is needed but not made", async () => {
  expect(await run({ game: undefined })).toMatchObject({ ...silent, skipped: [{ repairs: true }] });
  expect(await run({ baselineOnly: true })).toMatchObject({ ...silent, repairs: [{ outputs: [] }] });
  const game = changed(minionGame, { [WHITE_MASK]: undefined });
  expect(await run({ baselineOnly: true, game })).toMatchObject({
    repairs: [],
    refusals: [{ code: "game-file-missing" }],
  });
});

test("a damaged game model is not blamed on the mod", async () => {
  const game = { ...minionGame, [modelPath("amber_medic_01")]: new Uint8Array(40) };
  expect(await run({ game })).toMatchObject({ repairs: [], findings: [], refusals: [], gameFaults: [{}] });
});

test("another recipe needs only other data", async () => {
  const rule = defineMaterialRecipe({
    ...minionStaticGlowV1Recipe,
    id: "material/lamps",
    roles: [{ name: "lit", source: "props/lamp.vmat_c", groupField: "m_sTeam1MaterialGroupName" }],
    targets: [{ ...minionStaticGlowV1Recipe.targets[0], units: ["trooper_melee"] }],
    carried: [{ table: "floats", name: "g_flOther" }],
  });
  const result = await runRule(rule, { mod: { "props/lamp.vmat_c": candleMod[waxPath("amber")] }, game: minionGame });
  const { floats } = readMaterial(readResource(result.files.get(`${folderOf(result)}/amber/lit.vmat_c`))).parameters;
  expect([result.files.size, valuesOf(floats)]).toEqual([
    2,
    { g_flSelfIllumScale1: 1, g_flSelfIllumAlbedoFactor1: 0, g_flOther: -1 },
  ]);
});

describe.skipIf(!hasCorpus())("with real files", () => {
  const real = (path) => readCorpus("deadlock/loose/vpkmerge/models", path);
  const head = () => real("heroes_staging/hornet_v3/materials/vindicta_headv2.vmat_c");
  const units = (build) => snapshot(build, { only: /npc_units/ }).packed[UNITS];

  test("the real unit table and vanilla materials give the repair, and keep each material's other blocks", async () => {
    const [current, animated] = [head(), real("abilities/materials/necro_hands.vmat_c")];
    const textures = [current, animated].flatMap((bytes) => readResource(bytes).references());
    const game = {
      ...minionGame,
      ...Object.fromEntries(textures.map(({ name }) => [compiledPath(name), buildTexture()])),
      [UNITS]: units(6405),
      [`${AMBER}_c`]: animated,
      [`${SAPPHIRE}_c`]: current,
    };
    const authored = writeResource(withParameter(readResource(current), "floats", "g_flSelfIllumScale1", 12.5));
    const result = await run({ game, mod: Object.fromEntries(ROLES.map((role) => [waxPath(role), authored])) });
    expect(result.files.size).toBe(19);
    const amber = readResource(result.files.get(`${folderOf(result)}/amber/enemy.vmat_c`));
    const { floats, expressions } = readMaterial(amber).parameters;
    expect([valuesOf(floats).g_flSelfIllumScale1, valuesOf(expressions).g_flSelfIllumScale1]).toEqual([
      12.5,
      undefined,
    ]);
    for (const kind of ["RERL", "RED2", "INSG"]) expect(amber.block(kind)).toEqual(readResource(animated).block(kind));
  });

  test("a real animated emission is declined", async () => {
    const mod = { ...candleMod, [waxPath("enemy")]: real("abilities/materials/necro_hands.vmat_c") };
    expect(await run({ mod })).toMatchObject({ repairs: [], refusals: [{ code: "value-animated" }] });
  });

  test("a build that still draws the candle trooper needs nothing", async () => {
    expect(await run({ game: { [UNITS]: units(5920) } })).toMatchObject(silent);
  });
});
