export type { ArchiveFiles } from "./disk/archive-files.js";
export { openArchive } from "./disk/open-archive.js";
export { findPath } from "./disk/read.js";
export { type ReplaceOptions, replaceFile } from "./disk/write.js";
export { openGameFiles, stampGameFiles } from "./files/game-files.js";
export { GameError, type GameErrorCode, writeFailure } from "./game-error.js";
export { mountAddons, unmountAddons } from "./gameinfo/addon-mount.js";
export { readGameinfo, updateGameinfo } from "./gameinfo/file.js";
export { type Gameinfo, inspectGameinfo, type MissingLine } from "./gameinfo/inspect.js";
export { mountOverlay, unmountOverlay } from "./gameinfo/overlay-mount.js";
export { linkReplays, type ReplaysLink, unlinkReplays } from "./gameinfo/replays.js";
export { type GameinfoOptions, OVERLAY_FOLDER } from "./gameinfo/search-paths.js";
export { type GameInstall, type GameVersion, openInstall, readGameVersion } from "./install.js";
export { findConsoleLog, type LogTail, readLogTail } from "./launch/console-log.js";
export { withoutSteamLibraries } from "./launch/environment.js";
export { type LaunchOptionParts, launchOptionsWith, launchOptionsWithout } from "./launch/launch-options.js";
export { type LogClue, type LogClueKind, parseLogClues } from "./launch/log-clues.js";
export { startThroughSteam } from "./launch/start.js";
export { type Environment, type Machine, thisMachine } from "./machine/machine.js";
export type { ProcessEntry } from "./machine/process-list.js";
export { isGameRunning } from "./machine/running.js";
export { freeSlots } from "./mods/free-slot.js";
export { archiveIdentity, type EmbeddedInfo, readEmbeddedInfo } from "./mods/identity.js";
export { openLayer } from "./mods/layers.js";
export { type ScanOptions, scanMods } from "./mods/scan.js";
export type {
  GeneratedLayer,
  InstalledMod,
  ModArchive,
  ModManager,
  ModScan,
  NotLoadedReason,
  Profile,
  ScanNote,
} from "./mods/types.js";
export { addDesktopShortcut, findDesktopShortcuts, removeDesktopShortcuts } from "./shortcuts/desktop-shortcut.js";
export type { Shortcut } from "./shortcuts/shortcut.js";
export { addSteamShortcut, hasSteamShortcut, removeSteamShortcut } from "./shortcuts/steam-shortcut.js";
export { findSteamAccounts, type SteamAccount } from "./steam/accounts.js";
export { readSteamAppState, type SteamAppState } from "./steam/app-state.js";
export type { SteamClient } from "./steam/clients.js";
export { findInstalls, type InstallSearch, locateInstall } from "./steam/find-installs.js";
export type { Problem } from "./steam/problems.js";
