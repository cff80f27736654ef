export type { Comparison } from "./compare/comparison.js";
export { hudKind as hudHistory } from "./compare/hud-kind.js";
export type { LayoutEvidence } from "./layout/gather-layout.js";
export { hudRules } from "./rules/all.js";
export { judgeLayoutMask, layoutMask } from "./rules/mask.js";
export { judgeMissingPanel, missingPanel } from "./rules/missing-panel.js";
export { judgeLayoutRebase, layoutRebase } from "./rules/rebase.js";
export { hudReferences, judgeHudReferences, type ReferenceEvidence } from "./rules/references.js";
export { judgeStyleRebase, type StyleEvidence, styleRebase } from "./rules/style-rebase.js";
