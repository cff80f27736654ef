export { assess, unreadable } from "./assess.js";
export type { AssessOptions } from "./mod-result.js";
export { type ModResult, resultAmongOthers, resultFor } from "./mod-result.js";
