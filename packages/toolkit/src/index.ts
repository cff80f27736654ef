export { dump } from "@modmend/authoring";
export { openDownload } from "@modmend/download";
export { describeError, ModmendError, type Progress, type TaskOptions } from "@modmend/plan/internal";
export { htmlReport, type ValidateOptions } from "@modmend/validate";
export { parseValidateConfig } from "@modmend/validate/internal";
export { authorRules } from "./author-rules.js";
export { createBaseline, diff, sarifReport, validate } from "./authors.js";
export { playerRules } from "./rules.js";
