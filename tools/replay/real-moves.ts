import type { Kv3Path } from "@modmend/kv3";
import { at, type Plain, same, startsWith } from "./table-values.js";

const REBIRTH = [
  "m_strParticleEffect",
  "m_strParticleStatusEffect",
  "m_strParticleStatusEffectConfig",
  "m_strSmallIconCssClass",
  "m_eModifierDisplayLocaiton",
  "m_eHudDisplayLocation",
  "m_strHudIcon",
];

/** The fields that the game moved in the replayed tables, old place first. The list is model-labelled. */
const REAL_MOVES = [
  "m_flShieldDamageResistPct m_flT3BossDamageResistPct",
  ...REBIRTH.map((field) => `m_RejuvModifier.${field} m_RebirthModifier.${field}`),
].map((move) => move.split(" ").map((place) => place.split(".")) as [string[], string[]]);

/** Whether a path is the old or new place of a moved field, and the result has the mod's value at the new one. */
export function hasFollowedMove(path: Kv3Path, mod: Plain, result: Plain): boolean {
  const row = path.slice(0, 1);
  return REAL_MOVES.some(([from, to]) => {
    const value = at(mod, [...row, ...from]);
    const isAbout = [from, to].some((place) => startsWith(path, [...row, ...place]));
    return isAbout && value !== undefined && same(value, at(result, [...row, ...to]));
  });
}
