import type { InstalledMod } from "@modmend/overlay/node/internal";
import { isCarriedByEveryMod } from "@modmend/rule/internal";
import { filesOfMod } from "./mod-files.js";

/** The game paths of what can be seen or heard of a mod. */
export interface ModMedia {
  /** The largest first. */
  models: string[];
  /** By name. */
  sounds: string[];
  /** The largest first. */
  textures: string[];
}

export async function mediaOf(mod: InstalledMod): Promise<ModMedia> {
  if (mod.error !== undefined) return { models: [], sounds: [], textures: [] };
  const files = await filesOfMod(mod);
  const byName = (extension: string) =>
    files
      .paths(extension)
      .filter((path) => !isCarriedByEveryMod(path))
      .sort();
  const bySize = (extension: string) => byName(extension).sort((a, b) => (files.size(b) ?? 0) - (files.size(a) ?? 0));
  return { models: bySize("vmdl_c"), sounds: byName("vsnd_c"), textures: bySize("vtex_c") };
}
