import type { ModArchive } from "@modmend/rule/internal";
import type { InstalledArchive, InstalledMod } from "../inventory/installed-mod.js";
import { isRepaired } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import { profileChoices } from "../state/choices.js";

export type ArchiveInPlan = InstalledArchive & Pick<ModArchive, "mod">;

const byPosition = (a: InstalledArchive, b: InstalledArchive) => (a.position ?? 0) - (b.position ?? 0);

/** The archives that the game loads, in order. A damaged mod still takes its place, and protects its paths. */
export function loadOrder({ mods }: Inventory): ArchiveInPlan[] {
  const archives = mods.flatMap((mod) => archivesOf(mod, { fixed: isRepaired(mod) }));
  return archives.filter(({ position, opens }) => position !== undefined && opens).sort(byPosition);
}

/** The archives of one mod that the game loads, or all of them when the mod is off. */
export function archivesOf(
  { id, name, archives, enabled, firstSeen }: InstalledMod,
  { fixed }: { fixed: boolean },
): ArchiveInPlan[] {
  const inPlay = archives.filter(({ position }) => !enabled || position !== undefined);
  return inPlay.sort(byPosition).map((archive) => ({ ...archive, mod: { id, name, fixed, firstSeen } }));
}

/** The loaded mods that are not fixed, and whose fatal files are to give way to the game's own. */
export function guardedMods({ mods, choices, profile }: Inventory): string[] {
  const { guarded = [] } = profileChoices(choices, profile);
  return mods
    .filter(({ id, enabled, choice }) => enabled && choice === "none" && guarded.includes(id))
    .map(({ id }) => id);
}

/** Whether anything can go into an overlay. */
export function needsPlan(inventory: Inventory): boolean {
  return inventory.mods.some(isRepaired) || guardedMods(inventory).length > 0;
}
