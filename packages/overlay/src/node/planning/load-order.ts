import type { ModArchive } from "@modmend/rule/internal";
import type { InstalledArchive, InstalledMod } from "../inventory/installed-mod.js";
import { isRepaired } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";

export type ArchiveInPlan = InstalledArchive & Pick<ModArchive, "mod">;

const byPosition = (a: InstalledArchive, b: InstalledArchive) => (a.position ?? 0) - (b.position ?? 0);

/** The archives that the game loads, in order. A damaged mod still takes its place, and protects its paths. */
export function loadOrder({ mods }: Inventory): ArchiveInPlan[] {
  const archives = mods.flatMap((mod) => archivesOf(mod, { fixed: isRepaired(mod) }));
  return archives.filter(({ position, opens }) => position !== undefined && opens).sort(byPosition);
}

/** The archives of one mod that the game loads, or all of them when the mod is off. */
export function archivesOf(
  { id, name, archives, enabled }: InstalledMod,
  { fixed }: { fixed: boolean },
): ArchiveInPlan[] {
  const inPlay = archives.filter(({ position }) => !enabled || position !== undefined);
  return inPlay.sort(byPosition).map((archive) => ({ ...archive, mod: { id, name, fixed } }));
}
