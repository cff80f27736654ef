import { sha256Hex } from "@modmend/binary";
import { defineFact, defineModRule, type ModRule } from "@modmend/rule";
import { RECIPE_CODES } from "./codes.js";
import type { RecipeEvidence } from "./evidence.js";
import { gatherRecipe } from "./gather.js";
import { judgeMaterialRecipe } from "./judge.js";
import type { MaterialRecipe } from "./recipe.js";
import { unitFieldsFact } from "./units.js";

/**
 * Makes the rule that applies a recipe. It stays silent on a game that still uses the retired model, and for a mod
 * whose materials are all shadowed, are the game's own bytes, or come with the repair already.
 */
export function defineMaterialRecipe(recipe: MaterialRecipe): ModRule<RecipeEvidence> {
  const { id, revision, summary, roles } = recipe;
  const appliesTo = (path: string) => roles.some(({ source }) => source === path);
  const facts = {
    units: unitFieldsFact(recipe),
    sourceHash: defineFact({
      id: `${id}/source-hash`,
      appliesTo,
      extract: async (file) => sha256Hex(await file.bytes()),
    }),
  };
  return defineModRule({
    id,
    revision,
    phase: "materials",
    summary,
    symptom: "appearance",
    unreadableSymptom: "crashRisk",
    repairs: true,
    extensions: ["vmat_c"],
    appliesTo,
    facts: Object.values(facts),
    codes: RECIPE_CODES,
    gather: (context) => gatherRecipe(recipe, facts, context),
    judge: (evidence) => judgeMaterialRecipe(recipe, evidence),
  });
}
