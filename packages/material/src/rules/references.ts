import { compiledPath, referenceName } from "@modmend/resource";
import type { ResourceContext, Verdict } from "@modmend/rule";
import { defineRule, known, report } from "@modmend/rule";
import { nearestPaths } from "@modmend/rule/internal";
import { materialSummary, shortId, type TextureUse, texturesOf } from "../material-summary.js";

/** What {@link judgeMaterialReferences} judges. */
export interface MaterialReferences {
  /** The textures that neither the game nor any enabled mod has. */
  readonly missing: readonly (TextureUse & {
    /** Whether the game's own copy of the material names it too. */
    readonly namedByGame: boolean;
    /** Existing textures that it may have meant. */
    readonly nearest?: readonly string[];
  })[];
}

/** Reports missing textures and unreadable materials. A missing texture never makes a mod need an update. */
export const materialReferences = defineRule({
  id: "material/references",
  revision: 1,
  phase: "materials",
  summary: "Reports materials that cannot be read, and textures that neither the game nor an enabled mod has.",
  symptom: "appearance",
  unreadableSymptom: "crashRisk",
  repairs: false,
  extensions: ["vmat_c"],
  facts: [materialSummary],
  codes: {
    "missing-texture": {
      message: "Texture {found} is not in the game or in any enabled mod, so the surface may look wrong.",
      remedy: "Pack {found}_c with the mod, or choose a texture that exists and recompile the material.",
      impact: "symptom",
    },
  },
  gather: gatherReferences,
  judge: judgeMaterialReferences,
});

/** The pure judgement of {@link materialReferences}. What the game's own material lacks too is not reported. */
export function judgeMaterialReferences({ missing }: MaterialReferences): Verdict {
  const findings = missing
    .filter(({ namedByGame }) => !namedByGame)
    .map(({ texture, slots, nearest }) =>
      report("missing-texture", { found: texture, nearest, place: slots.join(", ") || undefined }),
    );
  return { findings };
}

async function gatherReferences(context: ResourceContext): Promise<MaterialReferences> {
  const uses = texturesOf(await context.file.resource());
  const missing = uses.filter(({ texture }) => !known(context.exists(compiledPath(texture))));
  const stock = missing.length > 0 ? known(await context.game.fact(materialSummary, context.path)) : undefined;
  return {
    missing: missing.map((use) => ({
      ...use,
      namedByGame: !!stock?.textures.includes(shortId(use.texture)),
      nearest: nearestPaths(context, compiledPath(use.texture)).map(referenceName),
    })),
  };
}
