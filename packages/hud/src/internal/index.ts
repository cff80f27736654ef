export { readableCss } from "../style/readable-css.js";
export type { Clause } from "../style/split-css.js";
export { splitCss } from "../style/split-css.js";
