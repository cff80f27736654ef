export { type CompileOptions, compileLayout, compileScript, compileStyle } from "./compile.js";
export { readLayout, withLayout } from "./layout.js";
export type { LayoutElement } from "./layout-tree.js";
export { parseLayoutXml, printLayoutXml } from "./layout-xml.js";
export { readScript, readStyle, withScript, withStyle } from "./style-and-script.js";
