export { authorReport, describeFinding } from "./author-report.js";
export { describeError, type ErrorDescription } from "./describe-error.js";
export { type Dump, type DumpedBlock, type DumpOptions, dump } from "./dump.js";
export { ModmendError } from "./modmend-error.js";
export type { Progress, TaskOptions } from "./progress.js";
export { playerRules } from "./rules.js";
