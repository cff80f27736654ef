export type { ImportHistoryOptions } from "./history/import-history.js";
export { importVersions } from "./history/import-history.js";
export { lookUpMods, openLookUp } from "./history/install-look-up.js";
export type { ListHistoryOptions } from "./history/list-history.js";
export { listVersions } from "./history/list-history.js";
export { LookUp } from "./history/look-up.js";
export { isOnline } from "./history/online-setting.js";
export { openHistory, Recorder, recordAfter } from "./history/recorder.js";
export { countUnanswered } from "./inventory/answers.js";
export { readArchiveFacts } from "./inventory/archive-facts.js";
export { shownName } from "./inventory/describe-unnamed.js";
export { findMod, matchMods } from "./inventory/find-mod.js";
export { assertGameClosed, assertMayChange, assertNotUpdating, assertUnchanged } from "./inventory/guards.js";
export type { InstalledMod } from "./inventory/installed-mod.js";
export { isRepaired } from "./inventory/installed-mod.js";
export type { Inventory, LockedInventory } from "./inventory/inventory.js";
export {
  hasLanguageMod,
  inventoryUnder,
  readInventory,
  readLockedInventory,
  rereadInventory,
  saveChoices,
} from "./inventory/inventory.js";
export type { LibraryArchive, LibraryMod } from "./inventory/library-mods.js";
export { libraryKey } from "./inventory/library-mods.js";
export { aboutCopy, loadedCopiesOf, turnOff } from "./inventory/stray-copies.js";
export { MANAGER_NAMES, whyNotLoaded } from "./inventory/wording.js";
export { overlayLoads, withdrawOverlay } from "./mount.js";
export { findDamage, findOverlaps } from "./planning/packaging.js";
export { Planner } from "./planning/planner.js";
export type { ProfileChoices } from "./state/choices.js";
export { CHOICES, openChoices, profileChoices, withBisect } from "./state/choices.js";
export type { FirstRun } from "./state/first-run.js";
export { readFirstRun } from "./state/first-run.js";
export type { ArchiveRecord, Change, Library, LibraryRecord, Move, Pending } from "./state/library-file.js";
export { LIBRARY, openLibrary, sameRecord } from "./state/library-file.js";
export { withLock } from "./state/lock.js";
export {
  chunkIndex,
  DISABLED_FOLDER,
  isModPath,
  onDisk,
  partPath,
  REMOVED_FOLDER,
  REPLACED_FOLDER,
  STAGING_FOLDER,
  samePath,
  slug,
} from "./state/mod-paths.js";
export { adoptMovedState, vacatedInstalls } from "./state/moved-game.js";
export { rememberDeclined, rememberEdition, rememberFirstSight, rememberPatchTold } from "./state/remember-run.js";
export type { Loadout, Runs } from "./state/runs.js";
export { openRuns } from "./state/runs.js";
export type { SettingsChange } from "./state/settings.js";
export { changeSettings } from "./state/settings.js";
export type { Stored, StoredFormat } from "./state/stored-file.js";
export { openStored, recoverStored } from "./state/stored-file.js";
export { sync } from "./sync.js";
export type { AutoFixed } from "./tasks/auto-fix.js";
export { autoFix } from "./tasks/auto-fix.js";
export type { CheckOptions } from "./tasks/check.js";
export { checkMods, checkReport } from "./tasks/check.js";
export type { FixOptions, ReviewOptions } from "./tasks/fix.js";
export { chooseOriginal, fixMods, reviewMods } from "./tasks/fix.js";
export { installStatus } from "./tasks/status.js";
export { asMounted, isTrialMounted, trialOf } from "./trial.js";
export { unlessDamaged } from "./unless-damaged.js";
