import { encodeUtf8 } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { buildTexture } from "@modmend/fixtures/material";
import { buildModel } from "@modmend/fixtures/model";
import { readResource, writeResource } from "@modmend/resource";
import { defineModRule, runRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { minionStaticGlowV1 } from "../index.js";
import {
  AMBER,
  candleMod,
  changed,
  DEATH,
  GEAR,
  GLOW_MASK,
  glow,
  HEADS,
  MELEE,
  mesh,
  minionGame,
  modelPath,
  SAPPHIRE,
  trooperSpec,
  UNITS,
  unitTable,
  WHITE_MASK,
  waxPath,
} from "../test/minions.js";

const [AMBER_MODEL, SAPPHIRE_MODEL] = [modelPath("amber_medic_01"), modelPath("sapphire_medic_01")];
const { meshes, meshGroups } = trooperSpec(SAPPHIRE);
const authored = (spec) => ({ mod: { [waxPath("enemy")]: glow(spec) } });
const current = (spec, material = MELEE) => ({ game: { [`${material}_c`]: glow(spec) } });
const without = (path) => ({ game: { [path]: undefined } });
const other = (files, fixed = true) => ({ mods: [{ id: "other", name: "Other", files, fixed }] });
const amber = (spec) => ({ game: { [AMBER_MODEL]: buildModel({ ...trooperSpec(AMBER), ...spec }) } });
const sapphire = (spec) => ({ game: { [SAPPHIRE_MODEL]: buildModel({ ...trooperSpec(SAPPHIRE), ...spec }) } });
const groups = (...pairs) =>
  amber({ materialGroups: pairs.map(([name, material]) => ({ name, materials: [material] })) });
const scale = (value) => ({ floats: { g_flSelfIllumScale1: value, g_flSelfIllumAlbedoFactor1: 0 } });
const tint = ["g_vSelfIllumTint1", [1, 1, 1, 0]];
const generated = [...(await runRule(minionStaticGlowV1, { mod: candleMod, game: minionGame })).files.keys()].find(
  (path) => path.endsWith("/amber/enemy.vmat_c"),
);

function withExternalHead() {
  const model = readResource(minionGame[SAPPHIRE_MODEL]);
  return writeResource(model.withBlock("CTRL", model.kv3("CTRL").deleteIn(["embedded_meshes", 2])));
}

/** A model that lists a generated material's id under another name. */
function withTakenId() {
  const model = readResource(minionGame[AMBER_MODEL]).withReferences([generated]);
  return writeResource(model.withBlock("RERL", model.block("RERL").with(-2, 0x78)));
}

const cases = [
  ["three roles", "role-missing", /wax_amber/, { mod: { [waxPath("amber")]: undefined } }],
  [
    "a role from another archive",
    "roles-split",
    /wax_amber.*pak02/,
    { mod: { [waxPath("amber")]: undefined }, ...other({ [waxPath("amber")]: glow() }, false) },
  ],
  ["an authored shader", "shader-unreviewed", /wax_enemy.*old\.vfx/, authored({ shader: "old.vfx" })],
  ["a new shader", "shader-unreviewed", /melee_head.*new\.vfx/, current({ shader: "new.vfx" })],
  ["authored emission off", "feature-unreviewed", /F_SELF_ILLUM is 0.*wax_enemy/, authored({ ints: {} })],
  [
    "a new kind of emission",
    "feature-unreviewed",
    /F_SELF_ILLUM is 2.*melee_head/,
    current({ ints: { F_SELF_ILLUM: 2 } }),
  ],
  ["a missing parameter", "parameter-count", /0 values for g_flSelfIllumScale1/, authored({ floats: {} })],
  ["a repeated parameter", "parameter-count", /2 values for g_vSelfIllumTint1/, current({ vectors: [tint, tint] })],
  ["no slot for the mask", "parameter-count", /0 values for g_tSelfIllumMask/, current({ textures: {} }, SAPPHIRE)],
  ["a scale that is not a number", "value-invalid", /Scale1.*NaN/, authored(scale(Number.NaN))],
  ["a scale beyond float32", "value-invalid", /Scale1/, authored(scale(1e39))],
  ["an infinite tint", "value-invalid", /Tint1.*Infinity/, authored({ vectors: { [tint[0]]: [0, Infinity, 0, 0] } })],
  ["a short tint", "value-invalid", /4 finite/, authored({ vectors: { [tint[0]]: [0, 0, 0] } })],
  ["animated emission", "value-animated", /g_flSelfIllumScale1/, authored({ expressions: ["g_flSelfIllumScale1"] })],
  ["no unit table", "game-file-missing", /npc_units\.vdata_c/, without(UNITS)],
  ["no model", "game-file-missing", /amber_medic_01/, without(AMBER_MODEL)],
  ["no target material", "game-file-missing", /melee_head/, without(`${MELEE}_c`)],
  ["no target texture", "game-file-missing", /glow_mask/, without(GLOW_MASK)],
  ["no white mask", "game-file-missing", /default_mask/, without(WHITE_MASK)],
  ["a modded unit table", "game-file-changed", /npc_units.*Other/, other({ [UNITS]: unitTable({ m_nHealth: 1 }) })],
  ["a modded target", "game-file-changed", /melee_head.*Other/, other({ [`${MELEE}_c`]: glow() })],
  ["a modded texture", "game-file-changed", /glow_mask.*Other/, other({ [GLOW_MASK]: buildTexture() })],
  [
    "a white mask in YCoCg",
    "game-file-changed",
    /default_mask/,
    other({ [WHITE_MASK]: buildTexture({ isYCoCg: true }) }),
  ],
  ["a damaged white mask", "game-file-changed", /default_mask/, other({ [WHITE_MASK]: encodeUtf8("no texture") })],
  [
    "a unit without a model",
    "unit-incomplete",
    /trooper_medic.*m_sAmberModelName/,
    { game: { [UNITS]: unitTable({ m_sAmberModelName: "" }) } },
  ],
  [
    "equal group names",
    "group-names-clash",
    /trooper_medic/,
    { game: { [UNITS]: unitTable({ m_sEnemyMaterialGroupName: "amber" }) } },
  ],
  [
    "a group named default",
    "group-names-clash",
    /trooper_medic/,
    { game: { [UNITS]: unitTable({ m_sEnemyMaterialGroupName: "default" }) } },
  ],
  [
    "a shared model",
    "model-shared",
    /trooper_normal and trooper_medic/,
    { game: { [UNITS]: unitTable({ m_sAmberModelName: modelPath("amber_trooper_01").slice(0, -2) }) } },
  ],
  ["a model without the target", "target-not-drawn", /amber_medic_01/, amber(trooperSpec(GEAR))],
  ["a first group that is not default", "material-variants", /group Amber/, groups(["Amber", AMBER])],
  ["a group that is no role", "material-variants", /group Winter/, groups(["default", AMBER], ["Winter", AMBER])],
  [
    "a role group with its own material",
    "material-variants",
    /group Amber/,
    groups(["default", AMBER], ["Amber", GEAR]),
  ],
  [
    "a new health group",
    "mesh-group-unknown",
    /amber_medic_01.*@4/,
    amber({ meshGroups: [...meshGroups, "head_health_@4_#&new"] }),
  ],
  [
    "a missing live group",
    "mesh-group-count",
    /0 mesh groups.*low/,
    sapphire({ meshGroups: meshGroups.with(3, "other"), meshes: meshes.slice(0, 5) }),
  ],
  [
    "a repeated live group",
    "mesh-group-count",
    /2 mesh groups.*mid/,
    sapphire({ meshGroups: [...meshGroups, HEADS[1]] }),
  ],
  ["a live group without a mesh", "mesh-group-empty", /low/, sapphire({ meshes: meshes.slice(0, 5) })],
  ["an external head", "mesh-external", /mesh 2/, { game: { [SAPPHIRE_MODEL]: withExternalHead() } }],
  [
    "a head that is also the broken one",
    "mesh-shared",
    /mesh both/,
    sapphire({ meshes: [...meshes, mesh("both", [HEADS[0], DEATH], [SAPPHIRE])] }),
  ],
  [
    "a head LOD in another material",
    "mesh-without-target",
    /mesh far/,
    sapphire({ meshes: [...meshes, mesh("far", [HEADS[0]], [GEAR], [2])] }),
  ],
  ["a drawn material that is gone", "dependency-missing", /gear\.vmat/, without(`${GEAR}_c`)],
  ["a modded model", "output-provided", /amber_medic_01.*Other/, other({ [AMBER_MODEL]: minionGame[AMBER_MODEL] })],
  ["a taken material path", "output-provided", /amber\/enemy.*Other/, other({ [generated]: glow() })],
  [
    "a protected model",
    "output-protected",
    /amber_medic_01.*Other/,
    other({ [AMBER_MODEL]: minionGame[AMBER_MODEL] }, false),
  ],
  ["a taken id", "id-collision", /amber\/enemy/, { game: { [AMBER_MODEL]: withTakenId() } }],
  [
    "a model with a tail",
    "not-rebuildable",
    /amber_medic_01.*after its last block/,
    { game: { [AMBER_MODEL]: concatBytes([minionGame[AMBER_MODEL], new Uint8Array(1)]) } },
  ],
];

test.each(cases)("%s declines the whole recipe as %s", async (_, code, message, { mod, game, mods }) => {
  const result = await testRule(minionStaticGlowV1, {
    mod: changed(candleMod, mod),
    game: changed(minionGame, game),
    mods,
  });
  const refusal = {
    code,
    mod: "mod",
    symptom: "appearance",
    resource: waxPath("friendly"),
    message: expect.stringMatching(message),
  };
  expect(result).toMatchObject({ repairs: [], outputs: [], findings: [], refusals: [refusal] });
});

test("a model that another repair writes declines the whole recipe", async () => {
  const judge = () => ({ outputs: [{ path: AMBER_MODEL, content: minionGame[AMBER_MODEL] }], repairs: [{}] });
  const earlier = defineModRule({
    ...minionStaticGlowV1,
    id: "test/earlier",
    phase: "models",
    gather: async () => true,
    judge,
  });
  expect(await runRule([earlier, minionStaticGlowV1], { mod: candleMod, game: minionGame })).toMatchObject({
    outputs: [{ path: AMBER_MODEL }],
    refusals: [{ code: "output-repaired" }],
  });
});

test("no reason to decline is without a case", () => {
  expect(new Set([...cases.map(([, code]) => code), "output-repaired"])).toEqual(
    new Set(Object.keys(minionStaticGlowV1.codes)),
  );
});
