import { groupBy } from "@modmend/binary/internal";
import { avertsExit } from "../../protection/fatal.js";
import { type InstalledMod, isRepaired } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import type { AloneResult, Planner } from "./planner.js";

/**
 * The enabled mods with no choice yet that bulk fixing takes: those with a repair, and those that share a mergeable
 * path with another. Automatic fixing leaves out a mod whose repair would bring a crash risk into the game.
 * `unplanned` are the mergeable paths of the enabled mods that have no result.
 */
export function worthFixing(
  { mods }: Inventory,
  results: ReadonlyMap<string, AloneResult>,
  { automatic, unplanned = [] }: { automatic: boolean; unplanned?: readonly string[] },
): InstalledMod[] {
  const enabled = mods.filter((mod) => mod.enabled);
  const providers = groupBy([...unplanned, ...enabled.flatMap(({ id }) => results.get(id)?.mergeable ?? [])], String);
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

/**
 * The same, with the result of each enabled mod that is not fixed. A fixed one is planned with the others anyway, and only
 * its paths count here.
 */
export async function findWorthFixing(inventory: Inventory, planner: Planner, { automatic }: { automatic: boolean }) {
  const enabled = inventory.mods.filter((mod) => mod.enabled);
  const alone = await planner.eachAlone(
    enabled.filter((mod) => !isRepaired(mod)),
    { onlyRepairs: true },
  );
  const mayShare = [...alone.values()].some(({ mergeable }) => mergeable.length > 0);
  const unplanned: string[][] = [];
  for (const mod of mayShare ? enabled.filter(isRepaired) : []) unplanned.push(await planner.mergeablePaths(mod));
  return { alone, fixable: worthFixing(inventory, alone, { automatic, unplanned: unplanned.flat() }) };
}
