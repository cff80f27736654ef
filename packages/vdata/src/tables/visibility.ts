import type { Kv3Object } from "@modmend/kv3";
import { isSet, PRIMARY_MODEL, textOf } from "./rows.js";

/** The flags that decided who sees a hero before the game had a development state. An absent flag is off. */
export const VISIBILITY_FLAGS = [
  "m_bPlayerSelectable",
  "m_bDisabled",
  "m_bInDevelopment",
  "m_bNeedsTesting",
  "m_bLimitedTesting",
  "m_bAssignedPlayersOnly",
  "m_bAvailableInHeroLabs",
  "m_bPrereleaseOnly",
];

export function differsInVisibility(hero: Kv3Object, other: Kv3Object, flags = VISIBILITY_FLAGS): boolean {
  return flags.some((flag) => isSet(hero.get(flag)) !== isSet(other.get(flag)));
}

export function modelOf(hero: Kv3Object): string | undefined {
  return textOf(hero.get(PRIMARY_MODEL))?.toLowerCase();
}
