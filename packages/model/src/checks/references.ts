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

export const REFERENCE_CODES = {
  "missing-graph": missing("animation graph"),
  "missing-skeleton": missing("animation skeleton"),
  "missing-mesh": missing("mesh"),
  "missing-material": missing("material"),
  "missing-model": missing("included model"),
  "missing-resource": missing("file"),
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
  ["vtex_c", "missing-texture"],
  ["vanmgrph_c", "missing-legacy-graph"],
]);

export function codeForMissing(path: string): keyof typeof REFERENCE_CODES {
  return CODES_BY_EXTENSION.get(extensionOf(path)) ?? "missing-resource";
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
  nearest,
  gameReferences,
  unloaded,
  needs,
}: ReferenceEvidence): Verdict {
  const inherited = new Set(gameReferences);
  const findings = missing.map((path) =>
    report(codeForMissing(path), {
      path,
      found: path,
      nearest: nearest?.get(path),
      harmless: unloaded || inherited.has(path),
    }),
  );
  return { findings, skips: needs === undefined ? [] : [needs] };
}
