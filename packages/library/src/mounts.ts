import { posix } from "node:path";
import { linkReplays, mountAddons, unmountAddons, updateGameinfo } from "@modmend/game";
import type { ModArchive } from "@modmend/game/internal";
import type { Inventory, LockedInventory } from "@modmend/overlay/node/internal";
import { rereadInventory, samePath } from "@modmend/overlay/node/internal";

/** Whether a mount is all that an archive lacks. */
export function awaitsMount({ notLoaded }: ModArchive): boolean {
  return notLoaded === "not-mounted" || notLoaded === "below-game";
}

export const folderOf = ({ path }: Pick<ModArchive, "path">): string => posix.dirname(path);

/** Mounts folders of `citadel` in the order given, and unmounts others. Tells whether `gameinfo.gi` changed. */
export function mountFolders(
  { install }: LockedInventory,
  folders: readonly string[],
  instead: readonly string[] = [],
): boolean {
  // The game downloads replays into its first folder, which this one is whenever there is no overlay.
  if (folders[0] !== undefined) linkReplays(install, folders[0]);
  return updateGameinfo(install, (bytes, options) =>
    mountAddons(unmountAddons(bytes, instead, options), folders, options),
  );
}

/** The active profile's folders that hold one of these archives and are not mounted above the game, in load order. */
export function unmountedFolders({ scan, profile }: Inventory, archives: readonly ModArchive[]): string[] {
  const wanted = new Set(archives.filter(awaitsMount).map(folderOf));
  return scan.profiles.find(({ key }) => key === profile)?.folders.filter((folder) => wanted.has(folder)) ?? [];
}

/** Whether an archive lies where the active profile loads it, mounted or not. */
export function isInSlot(inventory: Inventory, file: ModArchive): boolean {
  return file.enabled || unmountedFolders(inventory, [file]).length > 0;
}

/**
 * Mounts our own library again after a game update reset `gameinfo.gi`. A folder that also holds another manager's
 * mods is left alone, since that manager may have unmounted it for an unmodded launch.
 */
export async function restoreLibraryMount(inventory: LockedInventory): Promise<LockedInventory> {
  const ours = inventory.libraryMods.flatMap(({ archives }) =>
    archives.flatMap((it) => (it.state === "ours" && it.file) || []),
  );
  const theirs = inventory.scan.mods.flatMap(({ manager, archives }) => (manager ? archives : []));
  const shared = unmountedFolders(inventory, theirs);
  const folders = unmountedFolders(inventory, ours).filter((folder) => !shared.includes(folder));
  if (folders.length === 0) return inventory;
  mountFolders(inventory, folders);
  const message =
    "gameinfo.gi had stopped mounting your mod library, as it does after some updates. It is mounted again.";
  return rereadInventory(inventory, [{ code: "library-mounted", message }]);
}

/** Mounts the folders of the archives at these paths, which the player has just asked to load. */
export async function mountFoldersOf(inventory: LockedInventory, paths: readonly string[]): Promise<LockedInventory> {
  const archives = inventory.scan.archives.filter(({ path }) => paths.some((it) => samePath(it, path)));
  const folders = unmountedFolders(inventory, archives);
  return folders.length > 0 && mountFolders(inventory, folders) ? rereadInventory(inventory) : inventory;
}
