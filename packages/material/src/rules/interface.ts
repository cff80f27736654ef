import { defineRule, known, type Report, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { interfaceOf, type MaterialInterface, materialSummary, readMaterialUnlessLegacy } from "../material-summary.js";

/** A mod's material and the game's at the same path. */
export interface MaterialPair {
  readonly mod: MaterialInterface;
  readonly game: MaterialInterface;
}

const COMPARE_AGAIN = "If the surface looks wrong, start again from today's material.";

/**
 * Compares a material's shader, features and texture slots with today's. Any of these differences can be intended,
 * and can only change looks, so all are `info` and none is repaired.
 */
export const materialInterface = defineRule({
  id: "material/interface",
  revision: 1,
  phase: "materials",
  summary: "Notes where a material's shader, features or texture slots differ from those of the game's own.",
  symptom: "appearance",
  unreadableSymptom: "crashRisk",
  repairs: false,
  extensions: ["vmat_c"],
  facts: [materialSummary],
  codes: {
    "shader-changed": {
      message: "The material uses shader {found}; the game's uses {expected}.",
      remedy: COMPARE_AGAIN,
      severity: "info",
    },
    "feature-differs": {
      message: "Feature {place} is {found}; in the game's material it is {expected}.",
      remedy: `${COMPARE_AGAIN} A feature can need textures that neither material has.`,
      severity: "info",
    },
    "slot-missing": {
      message: "The material has no texture in slot {place}, which the game's fills with the same features on.",
      remedy: "Recompile the material with today's tools, so that it gets the slot.",
      severity: "info",
    },
    "ambiguous-parameters": {
      message: "Parameter {place} occurs more than once in {side} material, so the two cannot be compared.",
      remedy: "Give each parameter one value and recompile the material.",
      severity: "info",
    },
  },
  gather: gatherPair,
  judge: judgeMaterialInterface,
});

/** The pure judgement of {@link materialInterface}. Which textures fill the slots does not matter. */
export function judgeMaterialInterface(pair: MaterialPair): Verdict {
  const { mod, game } = pair;
  if (mod.shader !== game.shader) {
    return { findings: [report("shader-changed", { found: mod.shader, expected: game.shader })] };
  }
  const ambiguous = [...repeatedOnlyIn(mod, game, "the mod's"), ...repeatedOnlyIn(game, mod, "the game's")];
  return { findings: ambiguous.length > 0 ? ambiguous : compareFeaturesAndSlots(pair) };
}

function repeatedOnlyIn(material: MaterialInterface, other: MaterialInterface, side: string): Report[] {
  const shared = new Set(other.repeated);
  return material.repeated
    .filter((name) => !shared.has(name))
    .map((place) => report("ambiguous-parameters", { place, side }));
}

function compareFeaturesAndSlots({ mod, game }: MaterialPair): Report[] {
  const differing = Object.entries(mod.features)
    .filter(([name, value]) => game.features[name] !== value)
    .map(([place, found]) => report("feature-differs", { place, found, expected: game.features[place] ?? 0 }));
  // Features decide which slots exist, so slots are comparable only under equal features.
  const sameFeatures = differing.length === 0 && Object.keys(game.features).every((name) => name in mod.features);
  if (!sameFeatures) return differing;
  return game.slots.filter((slot) => !mod.slots.includes(slot)).map((place) => report("slot-missing", { place }));
}

async function gatherPair(context: ResourceContext): Promise<MaterialPair | undefined> {
  const material = readMaterialUnlessLegacy(await context.file.resource());
  const game = material && known(await context.game.fact(materialSummary, context.path))?.interface;
  return material && game ? { mod: interfaceOf(material), game } : undefined;
}
