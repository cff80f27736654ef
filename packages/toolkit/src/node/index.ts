export { dumpFile } from "@modmend/authoring/node/internal";
export { type Extractor, withDownload } from "@modmend/download/node";
export { inspectDownload } from "@modmend/library/internal";
export type { InstallOptions } from "@modmend/overlay/launch/internal";
export {
  build,
  catalog,
  changes,
  diffFile,
  exportMod,
  extract,
  importHistory,
  listHistory,
  rebase,
  rig,
  unpack,
  watch,
} from "./authors.js";
export { catchUp } from "./catch-up.js";
export {
  type BisectOptions,
  bisect,
  describeMods,
  explain,
  listMedia,
  modDetails,
  previewFiles,
  previewSkin,
} from "./diagnosis.js";
export {
  addMod,
  addMods,
  createProfile,
  deleteProfile,
  disableMod,
  enableMod,
  listMods,
  listProfiles,
  mountMods,
  orderMods,
  removeMod,
  renameMod,
  renameProfile,
  restoreMod,
  useProfile,
  verifyMods,
} from "./library.js";
export { changeStamp, check, firstRun, fix, previewEdits, review, settings, useOriginalFiles } from "./players.js";
export { recover } from "./recover.js";
export { findGames } from "./setup/games.js";
export type { Launcher } from "./setup/launcher.js";
export { setup } from "./setup/setup.js";
export { addShortcut, listShortcuts, removeShortcuts } from "./setup/shortcuts.js";
export { uninstall } from "./setup/uninstall.js";
export { report, status } from "./status.js";
export { exportBaseline, serveValidation, validateFiles } from "./validators.js";
