export type { Baseline, Edit } from "./baseline.js";
export type { BisectReport } from "./commands/crash.js";
export type { DiffReport, ExportReport } from "./commands/diff.js";
export type { ExplainReport } from "./commands/explain.js";
export type { CatalogReport, Dump, ExtractReport } from "./commands/game-files.js";
export type { BaselineReport, HistoryImportReport, HistoryReport } from "./commands/history.js";
export type {
  AddReport,
  LibraryListing,
  LibraryReport,
  ProfileListing,
  RemoveReport,
  RestoreReport,
  VerifyReport,
} from "./commands/library.js";
export type { RigReport } from "./commands/rig.js";
export type {
  GameListing,
  LaunchResult,
  RecoverReport,
  Settings,
  SetupReport,
  ShortcutListing,
  UninstallReport,
} from "./commands/setup.js";
export type { BuildReport, ChangesReport, RebaseReport, UnpackReport } from "./commands/source.js";
export type { SupportReport } from "./commands/support.js";
export { documentSchemas, jsonSchemas } from "./documents.js";
export { type Blocked, type Finding, findingSchema, type Repair, type Severity, type Skip } from "./finding.js";
export type { Choice, Health } from "./health.js";
export type { NextStep } from "./next-step.js";
export type { Note } from "./note.js";
export type { PatchNews } from "./patch.js";
export { type Checked, type Plan, planSchema, type Receipt, receiptSchema } from "./plan.js";
export {
  type CheckReport,
  checkReportSchema,
  type FixReport,
  fixReportSchema,
  type ModReport,
  type StatusReport,
  statusReportSchema,
} from "./reports.js";
export type { Answer, PlayerQuestion, ReviewItem, ReviewOption } from "./review.js";
export {
  type ModVerdict,
  modVerdictSchema,
  type ValidateConfig,
  type ValidateReport,
  validateConfigSchema,
  validateReportSchema,
} from "./validation.js";
export { STATUS_LABELS, type Status, type Symptom } from "./vocabulary.js";
