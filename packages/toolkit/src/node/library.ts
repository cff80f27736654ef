import type {
  AddManyOptions,
  AddOptions,
  ModsOptions,
  ProfileOptions,
  RemoveOptions,
  RenameOptions,
  RestoreOptions,
  VerifyOptions,
} from "@modmend/library/internal";
import {
  addDownload,
  addDownloads,
  addProfile,
  disableMods,
  dropProfile,
  enableMods,
  giveName,
  listing,
  modsSetAside,
  mountProfile,
  nameProfile,
  profilesOf,
  putFirst,
  removeFromLibrary,
  restoreFiles,
  switchProfile,
  verifyFiles,
} from "@modmend/library/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { readInventory, recordAfter } from "@modmend/overlay/node/internal";
import type {
  AddReport,
  LibraryListing,
  LibraryReport,
  ProfileListing,
  RemoveReport,
  RestoreReport,
  VerifyReport,
} from "@modmend/plan";
import { findInstall } from "../launch/find-install.js";
import { onInstall } from "./on-install.js";

/** Installs a download into slots that load, and mounts their folder. */
export function addMod(options: AddOptions): Promise<AddReport> {
  return onInstall(options, (install) => addDownload(install, options));
}

/** The same for many downloads at once. One that needs a choice ends the list, with those before it installed. */
export async function* addMods(options: AddManyOptions): AsyncGenerator<AddReport> {
  const install = findInstall(options);
  for await (const reports of addDownloads(install, options)) {
    yield* reports.slice(0, -1);
    for (const last of reports.slice(-1)) yield await recordAfter(install, last);
  }
}

/** Moves mods into slots that load, and mounts their folder. */
export function enableMod(options: ModsOptions): Promise<LibraryReport> {
  return onInstall(options, (install) => enableMods(install, options));
}

/** Moves mods out of their slots. They keep their choices. */
export function disableMod(options: ModsOptions): Promise<LibraryReport> {
  return onInstall(options, (install) => disableMods(install, options));
}

/** Puts mods first in the load order, in the order given. Where two replace one file, the earlier wins. */
export function orderMods(options: ModsOptions): Promise<LibraryReport> {
  return onInstall(options, (install) => putFirst(install, options));
}

/** Takes a mod out after a review. Only unchanged files that we installed are deleted, and the player's are set aside. */
export function removeMod(options: RemoveOptions): Promise<RemoveReport> {
  return onInstall(options, (install) => removeFromLibrary(install, options));
}

/** Puts back a mod's changed or missing files from its download, or a mod that was set aside. */
export function restoreMod(options: RestoreOptions): Promise<RestoreReport> {
  return onInstall(options, (install) => restoreFiles(install, options));
}

/** Mounts one profile's folders in place of the others', with its own repairs. */
export function useProfile(options: ProfileOptions): Promise<LibraryReport> {
  return onInstall(options, (install) => switchProfile(install, options));
}

/** Mounts the active profile's mod folders, as is needed after an update resets `gameinfo.gi`. */
export function mountMods(options: InstallOptions = {}): Promise<LibraryReport> {
  return onInstall(options, mountProfile);
}

/** The active profile's mods in load order, with who owns each. It analyses nothing and changes nothing. */
export async function listMods(options: InstallOptions = {}): Promise<LibraryListing> {
  const inventory = await readInventory(findInstall(options));
  const removed = (await modsSetAside(inventory)).map(({ id, name, folder }) => ({ id, name, folder }));
  return { ...listing(inventory), removed };
}

/** Names any mod, in our records only. */
export async function renameMod(options: RenameOptions): Promise<LibraryReport> {
  return giveName(findInstall(options), options);
}

/** Makes an empty profile and switches to it. A name that is in use is refused. */
export function createProfile(options: InstallOptions & { name: string }): Promise<LibraryReport> {
  return onInstall(options, (install) => addProfile(install, options.name));
}

/** Names a profile, in our records only. */
export async function renameProfile(
  options: InstallOptions & { profile: string; name: string },
): Promise<ProfileListing> {
  return nameProfile(findInstall(options), options);
}

/** Deletes a profile that was made here, and sets its mods aside. */
export function deleteProfile(options: InstallOptions & { profile: string }): Promise<LibraryReport> {
  return onInstall(options, (install) => dropProfile(install, options.profile));
}

/** Every profile, whether it was made here or by Deadlock Mod Manager. */
export async function listProfiles(options: InstallOptions = {}): Promise<ProfileListing> {
  return profilesOf(findInstall(options));
}

/** Compares the library's files with the sizes and SHA-256s recorded when they were added. It changes nothing. */
export async function verifyMods(options: VerifyOptions = {}): Promise<VerifyReport> {
  return verifyFiles(findInstall(options), options);
}
