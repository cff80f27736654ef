export type { BaselineOptions } from "../baseline-file.js";
export { createBaselineFile, encodeBaselineFile, HEADER_BYTES, openBaselineFile } from "../baseline-file.js";
export { parseValidateConfig } from "../config.js";
export { OWN_CODES, REPAIR_NEEDED } from "../own-findings.js";
export { describeValidation, describeVerdict } from "../reports/wording.js";
export { sourceResults } from "../source-results.js";
export { Validator } from "../validator.js";
