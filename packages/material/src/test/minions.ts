import { compileKv3 } from "@modmend/fixtures";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { box, buildModel } from "@modmend/fixtures/model";
import { createKv3 } from "@modmend/kv3";

// No real trooper model or material is at hand, so these are built to the shape that the recipe was reviewed on.
const TROOPERS = "models/npc_units/troopers";
export const ROLES = ["friendly", "enemy", "amber", "sapphire"];
export const UNITS = "scripts/npc_units.vdata_c";
export const WHITE_MASK = "materials/default/default_mask_tga_344101f8.vtex_c";
export const GLOW_MASK = "materials/glow_mask.vtex_c";
export const GEAR = "materials/gear.vmat";
export const AMBER = `${TROOPERS}/amber_trooper_01/materials/amber_trooper_01_wax.vmat`;
export const SAPPHIRE = `${TROOPERS}/sapphire_trooper_01/materials/sapphire_trooper_01.vmat`;
export const MELEE = `${TROOPERS}/sapphire_trooper_01_melee/materials/sapphire_trooper_melee_head.vmat`;
export const HEADS = ["head_health_@0_#&high", "head_health_@1_#&mid", "head_health_@2_#&low"];
export const DEATH = "head_health_@3_#&death";
export const MODEL_MATERIALS = {
  amber_trooper_01: AMBER,
  amber_medic_01: AMBER,
  amber_trooper_01_melee: AMBER,
  sapphire_trooper_01: SAPPHIRE,
  sapphire_medic_01: SAPPHIRE,
  sapphire_trooper_01_melee: MELEE,
};

export const modelPath = (name) => `${TROOPERS}/${name}/${name}.vmdl_c`;
export const waxPath = (role) => `models/npc/trooper/materials/candle_trooper_wax_${role}.vmat_c`;

export function glow(changes = {}) {
  return buildMaterial({
    ints: { F_SELF_ILLUM: 1 },
    floats: { g_flSelfIllumScale1: 1, g_flSelfIllumAlbedoFactor1: 0, g_flOther: 7 },
    vectors: { g_vSelfIllumTint1: [1, 1, 1, 0] },
    textures: { g_tSelfIllumMask: GLOW_MASK.slice(0, -2) },
    ...changes,
  });
}

export function mesh(name, groups, materials, lods = [0]) {
  const surfaces = materials.map((material) => ({ ...box([0, 0, 0], 1, { root: 1 }), material }));
  return { name, groups, lods, surfaces };
}

/** A body, three live heads in two LODs each, and a broken head. */
export function trooperSpec(material) {
  const heads = HEADS.flatMap((group, n) =>
    [0, 1].map((lod) => mesh(`head${n}_lod${lod}`, [group], [material, GEAR], [lod])),
  );
  return {
    bones: [{ name: "root" }],
    meshGroups: ["body", ...HEADS, DEATH],
    lodDistances: [0, 20],
    meshes: [mesh("body", ["body"], [GEAR, material]), ...heads, mesh("broken", [DEATH], [material])],
  };
}

export function unitTable(changes = {}) {
  const row = (amber, sapphire, suffix = "") => ({
    m_sDefaultMaterialGroupName: `Friendly${suffix}`,
    m_sEnemyMaterialGroupName: `Enemy${suffix}`,
    m_sTeam1MaterialGroupName: "Amber",
    m_sTeam2MaterialGroupName: "Sapphire",
    m_sAmberModelName: modelPath(amber).slice(0, -2),
    m_sSapphireModelName: modelPath(sapphire).slice(0, -2),
  });
  const rows = {
    trooper_normal: row("amber_trooper_01", "sapphire_trooper_01"),
    trooper_medic: { ...row("amber_medic_01", "sapphire_medic_01", "Medic"), ...changes },
    trooper_melee: row("amber_trooper_01_melee", "sapphire_trooper_01_melee"),
  };
  return compileKv3(createKv3(rows));
}

const current = () => glow({ expressions: ["g_vColorTint1", "g_flOther", "g_flSelfIllumScale1"] });

export const minionGame = {
  [UNITS]: unitTable(),
  [WHITE_MASK]: buildTexture(),
  [GLOW_MASK]: buildTexture({ shade: 9 }),
  [`${GEAR}_c`]: buildMaterial(),
  ...Object.fromEntries([AMBER, SAPPHIRE, MELEE].map((name) => [`${name}_c`, current()])),
  ...Object.fromEntries(
    Object.entries(MODEL_MATERIALS).map(([name, material]) => [modelPath(name), buildModel(trooperSpec(material))]),
  ),
};

export const candleMod = Object.fromEntries(
  ROLES.map((role, n) => [
    waxPath(role),
    glow({
      ints: { F_SELF_ILLUM: 1, F_RETIRED: 1 },
      floats: { g_flSelfIllumScale1: 2.5 + n, g_flSelfIllumAlbedoFactor1: 0.25, g_flOther: -1 },
      vectors: { g_vSelfIllumTint1: [n / 4, 0, 1, 0] },
      textures: {},
    }),
  ]),
);

/** The files with some replaced, or removed by `undefined`. */
export function changed(files, changes = {}) {
  return Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([, bytes]) => bytes));
}
