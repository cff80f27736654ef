import { historyAdaptersOf } from "@modmend/rule/internal";
import { playerRules } from "@modmend/toolkit";

export const BUNDLED_ADAPTERS = historyAdaptersOf(playerRules);

/**
 * The events of generated voice lines would take 3 MB, and leave the bundle no room to grow. They are still observed,
 * imported and looked up.
 */
const LEFT_OUT = /^soundevents\/.*\/generated_vo_(?!hero_death_vo\.)/;

export function isBundled(resource: string): boolean {
  return !LEFT_OUT.test(resource);
}
