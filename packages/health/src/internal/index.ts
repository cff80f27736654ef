export { authorReport } from "../author-report.js";
export { modReport } from "../mod-report.js";
