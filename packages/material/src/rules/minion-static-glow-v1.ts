import { defineMaterialRecipe } from "../recipes/define-recipe.js";
import type { MaterialRecipe } from "../recipes/recipe.js";

const WAX = "models/npc/trooper/materials/candle_trooper_wax";
const TROOPERS = "models/npc_units/troopers";

/** The data of {@link minionStaticGlowV1}. */
export const minionStaticGlowV1Recipe: MaterialRecipe = {
  id: "material/minion-static-glow-v1",
  revision: 1,
  summary: "Carries the glow of the retired candle trooper's four wax materials onto today's troopers.",
  message: "The game has new trooper models. The mod's glow colours were carried over to them.",
  unitTable: "scripts/npc_units.vdata_c",
  retired: { modelField: "m_sModelName", model: "models/npc/trooper/trooper_humanoid.vmdl_c" },
  roles: [
    { name: "friendly", source: `${WAX}_friendly.vmat_c`, groupField: "m_sDefaultMaterialGroupName" },
    { name: "enemy", source: `${WAX}_enemy.vmat_c`, groupField: "m_sEnemyMaterialGroupName" },
    { name: "amber", source: `${WAX}_amber.vmat_c`, groupField: "m_sTeam1MaterialGroupName" },
    { name: "sapphire", source: `${WAX}_sapphire.vmat_c`, groupField: "m_sTeam2MaterialGroupName" },
  ],
  targets: [
    {
      name: "amber",
      material: `${TROOPERS}/amber_trooper_01/materials/amber_trooper_01_wax.vmat_c`,
      units: ["trooper_normal", "trooper_medic", "trooper_melee"],
      modelField: "m_sAmberModelName",
      isolate: false,
    },
    {
      // Body and head share this material, so the heads get one of their own, with a mask that lights all of it.
      name: "sapphire",
      material: `${TROOPERS}/sapphire_trooper_01/materials/sapphire_trooper_01.vmat_c`,
      units: ["trooper_normal", "trooper_medic"],
      modelField: "m_sSapphireModelName",
      isolate: true,
      textures: { g_tSelfIllumMask: "materials/default/default_mask_tga_344101f8.vtex_c" },
    },
    {
      name: "sapphire_melee",
      material: `${TROOPERS}/sapphire_trooper_01_melee/materials/sapphire_trooper_melee_head.vmat_c`,
      units: ["trooper_melee"],
      modelField: "m_sSapphireModelName",
      isolate: false,
    },
  ],
  shader: "pbr.vfx",
  features: { F_SELF_ILLUM: 1 },
  carried: [
    { table: "floats", name: "g_flSelfIllumScale1" },
    { table: "floats", name: "g_flSelfIllumAlbedoFactor1" },
    { table: "vectors", name: "g_vSelfIllumTint1" },
  ],
  mustBeStatic: ["g_flSelfIllumScale1"],
  // Both follow the trooper's health.
  removedExpressions: ["g_vColorTint1", "g_flSelfIllumScale1"],
  meshGroups: {
    prefix: "head_health_",
    isolated: ["head_health_@0_#&high", "head_health_@1_#&mid", "head_health_@2_#&low"],
    leftAlone: ["head_health_@3_#&death"],
  },
};

/**
 * Restores a mod of the candle troopers' glow on today's troopers, as 13 generated materials and 6 models. Only the
 * emission's scale, albedo factor and tint are the author's; textures, features, rigs and geometry are the game's.
 */
export const minionStaticGlowV1 = defineMaterialRecipe(minionStaticGlowV1Recipe);
