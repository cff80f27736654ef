export { htmlReport } from "./reports/html.js";
export { sarifReport } from "./reports/sarif.js";
export { type ValidateOptions, validateWith } from "./validate.js";
