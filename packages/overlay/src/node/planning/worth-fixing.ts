import { groupBy } from "@modmend/binary/internal";
import { assess } from "@modmend/health";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import type { AloneResult, Planner } from "./planner.js";

/**
 * The enabled mods with no choice yet that bulk fixing takes: those with a repair, and those that share a mergeable
 * path with another. Automatic fixing leaves out a mod that would keep a crash risk, so that the player sees it first.
 */
export function worthFixing(
  { mods }: Inventory,
  results: ReadonlyMap<string, AloneResult>,
  { automatic }: { automatic: boolean },
): InstalledMod[] {
  const enabled = mods.filter((mod) => mod.enabled);
  const providers = groupBy(
    enabled.flatMap(({ id }) => results.get(id)?.mergeable ?? []),
    String,
  );
  return enabled.filter(({ id, choice }) => {
    const result = results.get(id);
    if (!result || choice !== "none") return false;
    if (automatic && assess(result).symptoms.leaves.includes("crashRisk")) return false;
    return result.repairs.length > 0 || result.mergeable.some((path) => (providers.get(path)?.length ?? 0) > 1);
  });
}

/** The same, planning the mods only when one of them has no choice. */
export async function findWorthFixing(inventory: Inventory, planner: Planner, how: { automatic: boolean }) {
  const enabled = inventory.mods.filter((mod) => mod.enabled);
  if (enabled.every(({ choice }) => choice !== "none")) return [];
  return worthFixing(inventory, await planner.eachAlone(enabled, { onlyRepairs: true }), how);
}
