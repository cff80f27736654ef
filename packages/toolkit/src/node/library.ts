import type {
  AddOptions,
  ModsOptions,
  ProfileOptions,
  RemoveOptions,
  RestoreOptions,
  VerifyOptions,
} from "@modmend/library/internal";
import {
  addDownload,
  disableMods,
  enableMods,
  listing,
  mountProfile,
  profilesOf,
  putFirst,
  removeFromLibrary,
  restoreFiles,
  switchProfile,
  verifyFiles,
} from "@modmend/library/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { readInventory } from "@modmend/overlay/node/internal";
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

/** Takes a mod out of the library after a review, deleting only files that we installed and that are unchanged. */
export function removeMod(options: RemoveOptions): Promise<RemoveReport> {
  return onInstall(options, (install) => removeFromLibrary(install, options));
}

/** Puts back a mod's changed or missing files from its download. */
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
  return listing(await readInventory(findInstall(options)));
}

/** Every profile, whether it was made here or by Deadlock Mod Manager. */
export async function listProfiles(options: InstallOptions = {}): Promise<ProfileListing> {
  return profilesOf(findInstall(options));
}

/** Compares the library's files with the sizes and SHA-256s recorded when they were added. It changes nothing. */
export async function verifyMods(options: VerifyOptions = {}): Promise<VerifyReport> {
  return verifyFiles(findInstall(options), options);
}
