export type { ExportBaselineOptions } from "./export-baseline.js";
export { writeBaselineFile } from "./export-baseline.js";
export { serveBatch } from "./serve.js";
export type { ValidateFilesOptions } from "./validate-files.js";
export { validateBatch } from "./validate-files.js";
