export type { Baseline, Edit } from "./baseline.js";
export { documentSchemas, jsonSchemas } from "./documents.js";
export { type Blocked, type Finding, findingSchema, type Repair, type Severity, type Skip } from "./finding.js";
export type { Choice, Health } from "./health.js";
export type { NextStep } from "./next-step.js";
export type { Note } from "./note.js";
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
export type { Answer, ReviewItem, ReviewOption } from "./review.js";
export {
  type ModVerdict,
  modVerdictSchema,
  type ValidateConfig,
  type ValidateReport,
  validateConfigSchema,
  validateReportSchema,
} from "./validation.js";
export { STATUS_LABELS, type Status, SYMPTOM_LABELS, type Symptom } from "./vocabulary.js";
