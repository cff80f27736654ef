export { type Baseline, baselineSchema, type Edit, editSchema } from "./baseline.js";
export {
  type Blocked,
  blockedSchema,
  type Finding,
  findingSchema,
  type Repair,
  repairSchema,
  type Severity,
  type Skip,
  severitySchema,
  skipSchema,
  symptomSchema,
} from "./finding.js";
export { type Choice, choiceSchema, type Health, healthSchema } from "./health.js";
export { jsonSchemas } from "./json-schemas.js";
export { type Checked, checkedSchema, type Plan, planSchema, type Receipt, receiptSchema } from "./plan.js";
export {
  type CheckReport,
  checkReportSchema,
  type FixReport,
  fixReportSchema,
  type ModReport,
  modReportSchema,
  type Note,
  noteSchema,
  type StatusReport,
  statusReportSchema,
} from "./reports.js";
export {
  type Answer,
  answerSchema,
  type ReviewItem,
  type ReviewOption,
  reviewItemSchema,
  reviewOptionSchema,
} from "./review.js";
export {
  type ModVerdict,
  modVerdictSchema,
  type ValidateConfig,
  type ValidateReport,
  validateConfigSchema,
  validateReportSchema,
} from "./validation.js";
export { STATUS_LABELS, type Status, SYMPTOM_LABELS, type Symptom } from "./vocabulary.js";
