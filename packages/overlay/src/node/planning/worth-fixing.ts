import { groupBy } from "@modmend/binary/internal";
import { avertsExit } from "../../protection/fatal.js";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import type { AloneResult, Planner } from "./planner.js";

/**
 * The enabled mods with no choice yet that bulk fixing takes: those with a repair, and those that share a mergeable
 * path with another. Automatic fixing leaves out a mod whose repair would bring a crash risk into the game.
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
    if (automatic && bringsRisk(result)) return false;
    return result.repairs.length > 0 || result.mergeable.some((path) => (providers.get(path)?.length ?? 0) > 1);
  });
}

/** A file that the game loads anyway has its risk with or without a repair. One that a repair moves into use does not. */
function bringsRisk({ repairs, findings }: AloneResult): boolean {
  const added = repairs.flatMap(({ resource, outputs }) => (outputs.includes(resource) ? [] : outputs));
  const isRisky = ({ symptom, impact, resource }: AloneResult["findings"][number]) =>
    symptom === "crashRisk" && impact !== "none" && added.includes(resource);
  return findings.some(isRisky) && !repairs.some(avertsExit);
}

/** The same, planning the mods only when one of them has no choice. */
export async function findWorthFixing(inventory: Inventory, planner: Planner, how: { automatic: boolean }) {
  const enabled = inventory.mods.filter((mod) => mod.enabled);
  if (enabled.every(({ choice }) => choice !== "none")) return [];
  return worthFixing(inventory, await planner.eachAlone(enabled, { onlyRepairs: true }), how);
}
