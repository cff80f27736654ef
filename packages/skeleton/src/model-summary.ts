import type { IndexedBone } from "@modmend/pose";
import { hashName, type Mesh, type Model, readModel } from "@modmend/resource/model";
import { defineFact } from "@modmend/rule";
import { referencedFile } from "./resource-path.js";

/** A bone of a model's full rig. */
export interface RigBone extends IndexedBone {
  /** The radius of the geometry that it moves. */
  readonly sphere: number;
  /** The first thing in the model that uses it, such as "a hitbox", or `""`. */
  readonly usedBy: string;
}

/** What a model shows about the skeleton that drives it, as plain data that a baseline file can hold. */
export interface ModelSummary {
  /** The NM skeletons that it is bound to, as compiled paths. */
  readonly skeletons: readonly string[];
  /** Its NM graphs, as compiled paths. */
  readonly graphs: readonly { readonly identifier: string; readonly graph: string }[];
  readonly rig: readonly RigBone[];
  /** How many meshes it embeds, or 0 when one of them does not say which bones it uses. */
  readonly embeddedMeshes: number;
  readonly externalMeshes: readonly string[];
  /** How many entries the `m_constraints` of its meshes have. */
  readonly meshConstraints: number;
}

const UNBOUND: ModelSummary = {
  skeletons: [],
  graphs: [],
  rig: [],
  embeddedMeshes: 0,
  externalMeshes: [],
  meshConstraints: 0,
};

export const modelFact = /* @__PURE__ */ defineFact<ModelSummary>({
  id: "nm-model-1",
  appliesTo: (path) => path.endsWith(".vmdl_c"),
  extract: async (file) => summariseModel(readModel(await file.resource())),
});

/** Summarises a model for {@link judgeModelBacked}. One that is bound to no NM skeleton is no evidence, and is empty. */
export function summariseModel(model: Model): ModelSummary {
  const { bindings, meshes } = model;
  if (bindings.skeletons.length === 0) return UNBOUND;
  const uses = new Map([...boneUses(model)].reverse());
  return {
    skeletons: bindings.skeletons.map(referencedFile),
    graphs: bindings.graphs.map(({ identifier, graph }) => ({ identifier, graph: referencedFile(graph) })),
    rig: model.rig.map(({ name, parent, local, sphere }) => ({
      name,
      parent,
      local,
      sphere,
      usedBy: uses.get(hashName(name)) ?? "",
    })),
    embeddedMeshes: meshes.every(({ data }) => data.optionalObject("m_skeleton")) ? meshes.length : 0,
    externalMeshes: model.external.meshes,
    meshConstraints: meshes.reduce((count, { constraints }) => count + constraints.length, 0),
  };
}

/** Constraints name bones only by hash, so every use is keyed that way. */
function* boneUses(model: Model): Generator<[hash: number, use: string]> {
  for (const mesh of model.meshes) for (const [name, use] of meshUses(mesh)) yield [hashName(name), use];
  for (const { remapping, boneCount, hasMorphs } of model.meshes) {
    // A mesh's morphs have entries after those of its bones, and those do not index the rig.
    const entries = hasMorphs ? remapping.slice(0, boneCount) : remapping;
    for (const index of entries) yield [hashName(model.rig[index]?.name ?? ""), "a mesh"];
  }
  for (const { driven, targets } of model.boneConstraints) {
    for (const hash of [...driven, ...targets]) yield [hash, "a constraint"];
  }
}

function* meshUses(mesh: Mesh): Generator<[name: string, use: string]> {
  for (const { name, influences } of mesh.attachments)
    for (const { bone } of influences) yield [bone, `attachment ${name}`];
  for (const { hitboxes } of mesh.hitboxSets) for (const { bone } of hitboxes) yield [bone, "a hitbox"];
  for (const { name } of mesh.bones) yield [name, "a mesh"];
}
