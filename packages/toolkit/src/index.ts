export { describeError, type ErrorDescription } from "./describe-error.js";
export type { AuthorChoices, AuthorEvidence } from "./diff/author-plan.js";
export type { AuthorQuestion } from "./diff/author-questions.js";
export { type DiffOptions, type DiffReport, diff, type ResourceDiff } from "./diff/diff.js";
export { DOWNLOAD_LIMITS, type DownloadLimits } from "./download/limits.js";
export { openDownload } from "./download/open-download.js";
export type {
  ArchiveMember,
  DamagedVariant,
  Download,
  DownloadBytes,
  DownloadForm,
  DownloadOptions,
  DownloadSource,
  OtherFile,
  Variant,
} from "./download/types.js";
export { type Dump, type DumpedBlock, type DumpOptions, dump } from "./dump.js";
export { ModmendError } from "./modmend-error.js";
export type { Progress, TaskOptions } from "./progress.js";
export { playerRules } from "./rules.js";
export { authorRules } from "./validate/author-rules.js";
export { type BaselineOptions, createBaseline, type GameFiles } from "./validate/baseline-file.js";
export { parseValidateConfig } from "./validate/config.js";
export { htmlReport } from "./validate/reports/html.js";
export { sarifReport } from "./validate/reports/sarif.js";
export { describeValidation, describeVerdict, type VerdictWording } from "./validate/reports/wording.js";
export { type ValidateOptions, validate } from "./validate/validate.js";
export type { JudgingOptions } from "./validate/validator.js";
