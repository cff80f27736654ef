export { type CompileOptions, compileLayout, compileScript, compileStyle } from "./compile.js";
export { readLayout, withLayout } from "./layout.js";
export { equalLayouts, type LayoutAttribute, type LayoutElement, layoutAttribute } from "./layout-tree.js";
export { parseLayoutXml, printLayoutXml } from "./layout-xml.js";
export {
  type PanoramaHeader,
  readPanoramaHeader,
  readScript,
  readStyle,
  withScript,
  withStyle,
} from "./style-and-script.js";
export type { PanoramaImage } from "./text-block.js";
