export { interfaceOf, type MaterialInterface, type TextureUse, texturesOf } from "./material-summary.js";
export { defineMaterialRecipe } from "./recipes/define-recipe.js";
export type { RecipeEvidence } from "./recipes/evidence.js";
export { judgeMaterialRecipe } from "./recipes/judge.js";
export type { MaterialRecipe } from "./recipes/recipe.js";
export { materialRules } from "./rules/all.js";
export { judgeMaterialInterface, type MaterialPair, materialInterface } from "./rules/interface.js";
export { minionStaticGlowV1 } from "./rules/minion-static-glow-v1.js";
export { judgeMaterialReferences, type MaterialReferences, materialReferences } from "./rules/references.js";
