export type { ExplainOptions } from "../explain/explain.js";
export { explainOn } from "../explain/explain.js";
export type { ModDetails, ModDetailsOptions } from "../mod-details.js";
export { detailsOf } from "../mod-details.js";
export type { PreviewSkinOptions, SkinPreview } from "../preview-skin.js";
export { previewOf } from "../preview-skin.js";
