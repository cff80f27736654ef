export type { CatalogHero, CatalogReport } from "../catalog/catalog.js";
export { type CatalogOptions, catalog } from "./authors/catalog.js";
export { type DiffFileOptions, diffFile } from "./authors/diff-file.js";
export { type ExportOptions, type ExportReport, exportMod } from "./authors/export-mod.js";
export { type ExtractOptions, type ExtractReport, extract } from "./authors/extract.js";
export { type ModelDiagnosis, type RigFileOptions, type RigReport, rig } from "./authors/rig.js";
export type { RigReference } from "./authors/rig-reference.js";
export type { ArchiveFault, Extractor } from "./download/extractor.js";
export { type DownloadFileOptions, withDownload } from "./download/with-download.js";
export { type ExplainOptions, explain } from "./explain/explain.js";
export type {
  ExplainedError,
  ExplainReport,
  LogExplanation,
  LogFile,
  ModExplanation,
  PathExplanation,
  PathProvider,
  Reason,
  Suspect,
} from "./explain/types.js";
export { serveFirstCheck } from "./head-start.js";
export { type HistoryImportReport, type ImportHistoryOptions, importHistory } from "./history/import-history.js";
export { type HistoryReport, type ListHistoryOptions, listHistory } from "./history/list-history.js";
export { type AddOptions, type AddReport, addMod } from "./library/add.js";
export { disableMod, enableMod, listMods, mountMods, orderMods } from "./library/arrange.js";
export { inspectDownload } from "./library/inspect.js";
export {
  listProfiles,
  type ProfileEntry,
  type ProfileListing,
  type ProfileOptions,
  useProfile,
} from "./library/profiles.js";
export { type RemoveOptions, type RemoveReport, removeMod } from "./library/remove.js";
export { type RestoreOptions, type RestoreReport, restoreMod } from "./library/restore.js";
export type {
  DownloadInput,
  DownloadSummary,
  FileCheck,
  LibraryEntry,
  LibraryListing,
  LibraryReport,
  ModsOptions,
  VariantSummary,
} from "./library/types.js";
export { type VerifyOptions, type VerifyReport, verifyMods } from "./library/verify.js";
export type { InstallOptions } from "./place.js";
export { type FindGamesOptions, findGames, type GameListing } from "./setup/games.js";
export type { Launcher } from "./setup/launcher.js";
export { type SetupOptions, type SetupReport, setup } from "./setup/setup.js";
export {
  addShortcut,
  listShortcuts,
  removeShortcuts,
  type ShortcutKind,
  type ShortcutListing,
  type ShortcutOptions,
} from "./setup/shortcuts.js";
export type { Recovery } from "./state/stored-file.js";
export { changeStamp } from "./tasks/change-stamp.js";
export { type CheckOptions, check } from "./tasks/check.js";
export { dumpFile } from "./tasks/dump-file.js";
export { type FirstRun, firstRun } from "./tasks/first-run.js";
export { type FixOptions, fix, previewEdits, type ReviewOptions, review } from "./tasks/fix.js";
export { type ModDetails, type ModDetailsOptions, modDetails } from "./tasks/mod-details.js";
export { type OriginalOptions, useOriginalFiles } from "./tasks/original.js";
export { type PreviewSkinOptions, previewSkin, type SkinPreview } from "./tasks/preview-skin.js";
export { type RecoverReport, recover } from "./tasks/recover.js";
export { type Settings, settings } from "./tasks/settings.js";
export { status } from "./tasks/status.js";
export { type UninstallReport, uninstall } from "./tasks/uninstall.js";
export type { Shard } from "./validate/batch-inputs.js";
export { type BaselineReport, type ExportBaselineOptions, exportBaseline } from "./validate/export-baseline.js";
export type { GameChoice } from "./validate/open-game.js";
export { serveValidation } from "./validate/serve.js";
export { type ValidateFilesOptions, validateFiles } from "./validate/validate-files.js";
