export type { Baseline, Edit } from "./baseline.js";
export { type Blocked, type Finding, findingSchema, type Repair, type Severity, type Skip } from "./finding.js";
export type { Choice, Health } from "./health.js";
export { jsonSchemas } from "./json-schemas.js";
export { type Checked, type Plan, planSchema, type Receipt, receiptSchema } from "./plan.js";
export {
  type CheckReport,
  checkReportSchema,
  type FixReport,
  fixReportSchema,
  type ModReport,
  type Note,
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
