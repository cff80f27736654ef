import { type Refusal, refuse } from "@modmend/rule";
import { firstObjection } from "../first-objection.js";
import type { SkeletonSummary } from "../summary.js";
import type { Pairing } from "./pair-bones.js";

const BONE_INDICES = "m_gameplayRelevantBoneIndices";
const MAX_SHOWN_LENGTH = 120;

/** A setting's value for a message. */
export function shown(json: string | undefined): string {
  if (json === undefined) return "none";
  return json.length > MAX_SHOWN_LENGTH ? `${json.slice(0, MAX_SHOWN_LENGTH)}…` : json;
}

/** A repair starts from the game's file, so each setting that the mod has must be the game's. New ones are inherited. */
export function objectToSettings(pairing: Pairing): Refusal | undefined {
  const current = new Map(pairing.game.settings);
  return firstObjection(pairing.mod.settings, ([key, json]) => {
    const found = comparable(key, json, pairing.mod, pairing);
    const gameJson = current.get(key);
    const expected = gameJson && comparable(key, gameJson, pairing.game, pairing);
    return found === expected
      ? undefined
      : refuse("setting-changed", { place: key, found: shown(found), expected: shown(expected) });
  });
}

/** Bone indices mean something only in their own layout, so they are compared as the surviving bones that they name. */
function comparable(key: string, json: string, { bones }: SkeletonSummary, { pairs }: Pairing): string {
  const indices: unknown = key === BONE_INDICES && JSON.parse(json);
  if (!Array.isArray(indices)) return json;
  const names = indices.flatMap((index: unknown) => {
    const name = typeof index === "number" ? bones[index]?.name : undefined;
    if (name === undefined) return [`#${JSON.stringify(index)}`];
    return pairs.has(name) ? [name] : [];
  });
  return JSON.stringify(names.sort());
}
