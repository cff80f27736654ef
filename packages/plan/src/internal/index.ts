export type { AuthorQuestion, DiffReport, ExportReport, ResourceDiff } from "../commands/diff.js";
export type { DamagedVariant, DownloadForm, DownloadSummary, OtherFile } from "../commands/download.js";
export type {
  ExplainedError,
  ExplainReport,
  LogExplanation,
  ModExplanation,
  PathExplanation,
  PathProvider,
  Reason,
  Suspect,
} from "../commands/explain.js";
export type { CatalogHero, CatalogReport, Dump, DumpedBlock, ExtractReport } from "../commands/game-files.js";
export type { BaselineReport, HistoryImportReport, HistoryReport } from "../commands/history.js";
export type {
  AddReport,
  FileCheck,
  LibraryEntry,
  LibraryListing,
  LibraryReport,
  ProfileEntry,
  ProfileListing,
  RemoveReport,
  RestoreReport,
  VerifyReport,
} from "../commands/library.js";
export type { ModelDiagnosis, RigReference, RigReport } from "../commands/rig.js";
export type {
  GameListing,
  LaunchResult,
  RecoverReport,
  Recovery,
  Settings,
  SetupReport,
  ShortcutKind,
  ShortcutListing,
  UninstallReport,
} from "../commands/setup.js";
export { describeError } from "../describe-error.js";
export type { DemoReport } from "../documents.js";
export { gameFaultNotes } from "../game-fault-notes.js";
export { ModmendError } from "../modmend-error.js";
export type { Advice } from "../next-step.js";
export type { Progress, TaskOptions } from "../progress.js";
export { step } from "../progress.js";
export { action, adviceOf, setOption } from "../steps.js";
export { counted, formatNumber, listed, plural } from "../words.js";
