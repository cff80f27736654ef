import { extensionOf } from "@modmend/binary/internal";
import { compiledPath } from "@modmend/resource";
import type { Model } from "@modmend/resource/model";
import type { Verdict } from "@modmend/rule";
import { report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { listSelectors } from "../bindings/selectors.js";

const remedy = "Add the file to the mod, or point the model at one that the game has, and recompile.";
const missing = (what: string) => ({
  message: `The ${what} {path} is in neither the game nor an enabled mod.`,
  remedy,
});

const OLD_ANIMATION = {
  symptom: "animations",
  impact: "symptom",
  player: "Some of {displayName}'s older animations may be missing.",
} as const;

export const REFERENCE_CODES = {
  "missing-graph": missing("animation graph"),
  "missing-skeleton": missing("animation skeleton"),
  "missing-mesh": missing("mesh"),
  "missing-material": missing("material"),
  "missing-child-model": missing("child model"),
  "missing-resource": missing("file"),
  // An included model or an animation group only lends legacy animation, and a sound table only names footsteps.
  "missing-model": { ...missing("included model"), ...OLD_ANIMATION },
  "missing-animation": { ...missing("legacy animation"), ...OLD_ANIMATION },
  "missing-sound-table": {
    ...missing("sound table"),
    symptom: "animations",
    impact: "symptom",
    player: "{displayName}'s footsteps may be silent.",
  },
  "missing-effect": { ...missing("particle effect"), symptom: "appearance" },
  "missing-texture": { ...missing("texture"), symptom: "appearance", impact: "symptom" },
  // Working skins still name retired graphs. A skin that has lost its animation is reported for its missing bindings.
  "missing-legacy-graph": { ...missing("legacy animation graph"), severity: "info" },
} as const satisfies Record<string, CodeDefinition>;

const CODES_BY_EXTENSION = new Map<string, keyof typeof REFERENCE_CODES>([
  ["vnmgraph_c", "missing-graph"],
  ["vnmskel_c", "missing-skeleton"],
  ["vmesh_c", "missing-mesh"],
  ["vmat_c", "missing-material"],
  ["vmdl_c", "missing-model"],
  ["vagrp_c", "missing-animation"],
  ["vseq_c", "missing-animation"],
  ["vanim_c", "missing-animation"],
  ["vpcf_c", "missing-effect"],
  ["vsnap_c", "missing-effect"],
  ["vtex_c", "missing-texture"],
  ["vanmgrph_c", "missing-legacy-graph"],
]);

export function codeForMissing(path: string, childModels: readonly string[] = []): keyof typeof REFERENCE_CODES {
  if (childModels.includes(path)) return "missing-child-model";
  if (path.startsWith("scripts/tagged_sounds/")) return "missing-sound-table";
  return CODES_BY_EXTENSION.get(extensionOf(path)) ?? "missing-resource";
}

/** Whether a mod that lacks this file needs an update. */
export function isNeededFile(path: string, childModels: readonly string[]): boolean {
  const { impact, severity }: CodeDefinition = REFERENCE_CODES[codeForMissing(path, childModels)];
  return impact !== "symptom" && severity !== "info";
}

/**
 * The compiled paths that a model depends on directly, sorted and each once: those of its reference list, and those in
 * its own fields, which an editing tool may not have listed. A name with `#` is not a file, and is left out.
 */
export function listModelReferences(model: Model): string[] {
  const { resource, bindings, external, materialGroups, meshes, keyValues } = model;
  const names = [
    ...resource.references().map(({ name }) => name),
    ...bindings.graphs.map(({ graph }) => graph),
    ...bindings.skeletons,
    ...Object.values(external).flat(),
    ...materialGroups.flatMap(({ materials }) => materials),
    ...meshes.flatMap(({ drawCalls }) => drawCalls.map(({ material }) => material)),
    ...listSelectors(keyValues).flatMap(({ graph, identifier }) => (identifier === undefined ? (graph ?? []) : [])),
  ];
  return [...new Set(names.filter((name) => name !== "" && !name.includes("#")).map(compiledPath))].sort();
}

/** What decides how much a model's missing references matter. */
export interface ReferenceEvidence {
  /** The model's references that resolve nowhere. */
  readonly missing: readonly string[];
  /** The compiled paths of its child models, which are drawn. Any other model that it names only lends animation. */
  readonly childModels?: readonly string[] | undefined;
  /** The existing files that each of them may have meant. */
  readonly nearest?: ReadonlyMap<string, readonly string[]> | undefined;
  /** Whatever the game's own model at that path refers to. */
  readonly gameReferences?: readonly string[] | undefined;
  /** True when nothing can make the game load this model. */
  readonly unloaded?: boolean | undefined;
  /** What this host would need in order to resolve the rest. */
  readonly needs?: string | undefined;
}

/** Reports missing references. One that the game's own model has too, or that is never loaded, is only `info`. */
export function judgeModelReferences({
  missing,
  childModels,
  nearest,
  gameReferences,
  unloaded,
  needs,
}: ReferenceEvidence): Verdict {
  const inherited = new Set(gameReferences);
  const findings = missing.map((path) =>
    report(codeForMissing(path, childModels), {
      path,
      found: path,
      nearest: nearest?.get(path),
      harmless: unloaded || inherited.has(path),
    }),
  );
  return { findings, skips: needs === undefined ? [] : [needs] };
}
