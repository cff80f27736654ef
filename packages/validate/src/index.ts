export { htmlReport } from "./reports/html.js";
export { type SarifOptions, sarifReport } from "./reports/sarif.js";
export { type ValidateOptions, validateWith } from "./validate.js";
