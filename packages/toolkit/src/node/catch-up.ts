import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { readInventory } from "@modmend/overlay/node/internal";
import { findInstall } from "../launch/find-install.js";
import type { Preparation } from "../launch/preparation.js";
import { prepareLaunch } from "../launch/prepare.js";
import { mountMods } from "./library.js";

/**
 * Gets the mods ready as a launch would, and starts nothing. Since the player has asked, it also mounts what a launch
 * leaves to another manager.
 */
export async function catchUp(options: InstallOptions = {}): Promise<Preparation> {
  const prepared = await prepareLaunch(options);
  if (prepared.outcome === "failed" || prepared.outcome === "cancelled") return prepared;
  const { notes } = await readInventory(findInstall(options));
  if (!notes.some(({ next }) => next?.action === "mount")) return prepared;
  await mountMods(options);
  return prepareLaunch(options);
}
