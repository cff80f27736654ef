import { extensionOf } from "@modmend/binary/internal";
import { compiledPath, referenceName } from "@modmend/resource";
import { readParticle } from "@modmend/resource/particle";
import { defineFact, defineRule, known, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { gameFactIfReadable, nearestPaths } from "@modmend/rule/internal";

const KINDS: Readonly<Record<string, string>> = { vmat_c: "material", vmdl_c: "model", vsnap_c: "snapshot" };

/** What {@link judgeParticleReferences} judges. */
export interface ParticleReferences {
  /** The files that neither the game nor an enabled mod has, without those that the game's own copy names too. */
  readonly missing: readonly {
    /** The game path. */
    readonly path: string;
    readonly place: string;
    /** True when it is named only by children or functions that are turned off. */
    readonly disabled: boolean;
    /** Existing files that it may have meant. */
    readonly nearest?: readonly string[];
  }[];
  /** False when the game never asks for this particle system. */
  readonly isLoaded: boolean;
  /** The extensions that a partial copy of the game has no file of, so that it proves no absence. */
  readonly unknownKinds?: readonly string[];
}

const referencesFact = /* @__PURE__ */ defineFact<readonly string[]>({
  id: "particle-references-1",
  appliesTo: (path) => path.endsWith(".vpcf_c"),
  extract: async (file) => (await file.resource()).references().map(({ name }) => compiledPath(name)),
});

/** Reports the children, textures, materials and models that a particle system names and nothing provides. */
export const particleReferences = /* @__PURE__ */ defineRule({
  id: "particle/references",
  revision: 1,
  phase: "reports",
  summary:
    "Reports particle systems that cannot be read, and children, textures, materials and models that are missing.",
  symptom: "appearance",
  repairs: false,
  extensions: ["vpcf_c"],
  facts: [referencesFact],
  codes: {
    "missing-child": {
      player: "Part of one of its effects is neither in it nor in the game, so the game may show an error effect.",
      message:
        "It starts {found}, which neither the game nor an enabled mod has. The game shows an error effect for that.",
      remedy: "Pack {found}_c with the mod, or remove the child.",
    },
    "missing-texture": {
      message: "Texture {found} is not in the game or in any enabled mod, so the effect may look wrong.",
      remedy: "Pack {found}_c with the mod, or choose a texture that exists.",
      impact: "symptom",
    },
    "missing-file": {
      message: "It draws the {kind} {found}, which neither the game nor an enabled mod has.",
      remedy: "Pack {found}_c with the mod, or choose one that exists.",
    },
  },
  gather,
  judge: judgeParticleReferences,
});

async function gather(context: ResourceContext): Promise<ParticleReferences> {
  const { references } = readParticle(await context.file.resource());
  // Enabled places go last, so that they are the ones kept of a path that is named twice.
  const ordered = references.toSorted((a, b) => Number(b.disabled) - Number(a.disabled));
  const places = new Map(ordered.map((reference) => [compiledPath(reference.name), reference]));
  const absent = [...places].filter(([path]) => !known(context.exists(path)));
  if (absent.length === 0) return { missing: [], isLoaded: true };
  const namedByGame = new Set(await gameFactIfReadable(context, referencesFact, context.path));
  const unexplained = absent.filter(([path]) => !namedByGame.has(path));
  const kinds = new Set(unexplained.map(([path]) => extensionOf(path)));
  const unknownKinds = [...kinds].filter((kind) => !known(context.game.hasKind(kind)));
  const missing = unexplained
    .filter(([path]) => !unknownKinds.includes(extensionOf(path)))
    .map(([path, { place, disabled }]) => ({
      path,
      place,
      disabled,
      nearest: nearestPaths(context, path).map(referenceName),
    }));
  return { missing, isLoaded: await context.reach.isLoaded(context.path), unknownKinds };
}

/** The pure judgement of {@link particleReferences}. A missing texture never makes a mod need an update. */
export function judgeParticleReferences({ missing, isLoaded, unknownKinds = [] }: ParticleReferences): Verdict {
  const findings = missing.map(({ path, place, disabled, nearest }) => {
    const extension = extensionOf(path);
    const code = extension === "vpcf_c" ? "missing-child" : extension === "vtex_c" ? "missing-texture" : "missing-file";
    return report(code, {
      found: referenceName(path),
      kind: KINDS[extension] ?? "file",
      place,
      nearest,
      harmless: disabled || !isLoaded,
    });
  });
  return { findings, skips: unknownKinds.map((kind) => `a complete game (this one has no .${kind} files)`) };
}
