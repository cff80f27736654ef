import { posix, relative, sep } from "node:path";
import { linkReplays, mountAddons, unmountAddons, updateGameinfo } from "@modmend/game";
import type { ModArchive } from "@modmend/game/internal";
import { findPath, gameinfoAfter, layerKind } from "@modmend/game/internal";
import type { Inventory, LockedInventory } from "@modmend/overlay/node/internal";
import { inventoryUnder, openRuns, rereadInventory, samePath } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";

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
 * The folders that `gameinfo.gi` had before a game update reset it, and our own library's. One that also holds another
 * manager's mods is left alone, since that manager may have unmounted it for an unmodded launch.
 */
function lostMounts(inventory: Inventory): { folders: string[]; note: Note } {
  const { install, gameinfo, scan, libraryMods } = inventory;
  const ours = libraryMods.flatMap(({ archives }) => archives.flatMap((it) => (it.state === "ours" && it.file) || []));
  const library = unmountedFolders(inventory, ours);
  const before = (gameinfo.isStock ? (openRuns(install).value.mounts ?? []) : []).flatMap((mount) => {
    const folder = findPath(install.game, mount);
    return folder === undefined ? [] : relative(install.citadel, folder).replaceAll(sep, "/");
  });
  const theirs = [...scan.mods, ...scan.otherMods].flatMap(({ manager, archives }) => (manager ? archives : []));
  const isTheirs = (folder: string) => layerKind(folder) || theirs.some((it) => samePath(folderOf(it), folder));
  const folders = [...before, ...library.filter((folder) => !before.some((it) => samePath(it, folder)))].filter(
    (folder) => !isTheirs(folder),
  );
  const isLibrary = library.some((folder) => folders.some((it) => samePath(it, folder)));
  const message =
    "gameinfo.gi had stopped mounting your mods, as it does after some updates. They are mounted again. If you want to play without them, launch once that way.";
  const next = { action: "launch" as const, args: { option: "no-mods" } };
  return { folders, note: { code: isLibrary ? "library-mounted" : "mods-mounted", message, next } };
}

/** Mounts what a game update has unmounted. */
export async function restoreMounts(inventory: LockedInventory): Promise<LockedInventory> {
  const { folders, note } = lostMounts(inventory);
  if (folders.length === 0) return inventory;
  mountFolders(inventory, folders);
  return rereadInventory(inventory, [note]);
}

/** The install as {@link restoreMounts} would leave it, to plan on. Nothing is written. */
export async function asRestored<I extends Inventory>(inventory: I): Promise<I> {
  const { folders } = lostMounts(inventory);
  if (folders.length === 0) return inventory;
  const gameinfo = gameinfoAfter(inventory.install, (bytes, options) => mountAddons(bytes, folders, options));
  return inventoryUnder(inventory, gameinfo);
}

/** Mounts the folders of the archives at these paths, which the player has just asked to load. */
export async function mountFoldersOf(inventory: LockedInventory, paths: readonly string[]): Promise<LockedInventory> {
  const wanted = new Set(paths.map((path) => path.toLowerCase()));
  const archives = inventory.scan.archives.filter(({ path }) => wanted.has(path.toLowerCase()));
  const folders = unmountedFolders(inventory, archives);
  return folders.length > 0 && mountFolders(inventory, folders) ? rereadInventory(inventory) : inventory;
}
