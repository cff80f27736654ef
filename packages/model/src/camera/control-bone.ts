import type { Joint } from "@modmend/pose";
import type { Resource } from "@modmend/resource";
import {
  hashName,
  type Mesh,
  type MeshBone,
  readModel,
  withMeshBones,
  withRemapping,
  withRig,
} from "@modmend/resource/model";
import type { Proof, Refusal, Verdict } from "@modmend/rule";
import { nothingToDo, refuse, repair } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { describeBindings, gatherSampling, isBound, type Sampling } from "../bindings/sampling.js";
import { appendBones } from "../rig/append-bones.js";
import { objectToConstraints, objectToDrivers, objectToExternal, objectToSchema } from "../rig/editable.js";
import { proveRigs } from "../rig/hierarchies.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import { type CameraEvidence, gatherCameraEvidence } from "./camera-rig.js";
import { findCameraGaps } from "./gaps.js";
import { judgeCameraInterface } from "./interface.js";
import { bonesOf, isPortrait, sameName } from "./points.js";

/** What decides whether a model can take a control bone that the game's camera points hang from. */
export interface ControlBoneEvidence extends CameraEvidence {
  readonly sampling: Sampling;
}

function missingBones(pair: ModelPair): string[] {
  const points = findCameraGaps(pair).missing.filter(({ name }) => !isPortrait(name));
  return bonesOf(points).filter((bone) => !pair.mod.rig.some(({ name }) => sameName(name, bone)));
}

/** A mesh's hitboxes follow its bones in the remapping table, so a new bone would move their entries. */
function proveAppendableMesh({ mod, game }: ModelPair): Proof<{ mesh: Mesh }> {
  const [mesh] = mod.meshes;
  if (!mesh || mod.meshes.length !== 1)
    return refuse("mesh-count", { owner: "The mod's model", found: mod.meshes.length });
  if (game.meshes.length !== 1) return refuse("mesh-count", { owner: "The game's model", found: game.meshes.length });
  const { table, starts } = mod.remapping;
  if (starts.length === 1 && starts[0] === 0 && table.length === mesh.boneCount) return proven({ mesh });
  return refuse("remapping-layout", { found: table.length, expected: mesh.boneCount });
}

function objectToOtherBindings({ mod, game }: ModelPair): Refusal | undefined {
  const [found, expected] = [describeBindings(mod.bindings), describeBindings(game.bindings)];
  return isBound(mod) && found === expected ? undefined : refuse("bindings-differ", { found, expected });
}

function proveIsolated({ game, mod }: ModelPair, joint: Joint): Proof<{ meshBone: MeshBone }> {
  const object = (fault: string) => refuse("control-not-isolated", { bone: joint.name, fault });
  if (joint.parent) return object(`it is a child of ${joint.parent.name}`);
  if (joint.children[0]) return object(`it is the parent of ${joint.children[0].name}`);
  const meshBone = game.meshes[0]?.bones.find(({ name }) => name === joint.name);
  if (meshBone?.parent !== "") return object("the game's mesh does not list it as a root");
  if ([game.rig[joint.index]?.sphere, meshBone.sphere, ...meshBone.size].some((extent) => extent !== 0))
    return object("it moves geometry");
  const constrained = [...game.boneConstraints, ...mod.boneConstraints].flatMap(({ driven, targets }) => [
    ...driven,
    ...targets,
  ]);
  return constrained.includes(hashName(joint.name)) ? object("a constraint uses it") : proven({ meshBone });
}

function appendControls(pair: ModelPair, mesh: Mesh, names: readonly string[]): Proof<{ draft: Resource }> {
  const { mod, game } = pair;
  const rigs = proveRigs(pair);
  if (rigs.refused) return rigs;
  const joints = rigs.game.joints.filter((joint) => names.some((name) => sameName(name, joint.name)));
  const meshBones = [...mesh.bones];
  for (const joint of joints) {
    const isolated = proveIsolated(pair, joint);
    if (isolated.refused) return isolated;
    meshBones.push(isolated.meshBone);
  }
  const table = [...mod.remapping.table, ...joints.map((_, added) => mod.rig.length + added)];
  const rigged = withRig(mod.resource, appendBones(mod.rig, game.rig, joints));
  return proven({ draft: withRemapping(withMeshBones(rigged, mesh, meshBones), { ...mod.remapping, table }) });
}

function extend(evidence: ControlBoneEvidence, names: readonly string[]): Verdict {
  const { mod, game, sampling } = evidence;
  const { meshes, animationGroups, includeModels } = mod.external;
  const obstacle =
    objectToOtherBindings(evidence) ??
    (sampling.refused ? sampling : undefined) ??
    objectToExternal(meshes, animationGroups, includeModels) ??
    objectToDrivers(mod) ??
    objectToSchema(evidence) ??
    objectToConstraints(mod, "The mod's model") ??
    objectToConstraints(game, "The game's model");
  if (obstacle) return obstacle;
  const single = proveAppendableMesh(evidence);
  if (single.refused) return single;
  const appended = appendControls(evidence, single.mesh, names);
  if (appended.refused) return appended;
  // The bone is of use only if the points can then follow.
  const [blocker] = judgeCameraInterface({ ...evidence, mod: readModel(appended.draft) }).refusals ?? [];
  if (blocker) return { refusals: [blocker] };
  return repair(appended.draft, {
    message: "Adds a control bone that the game's camera points need.",
    proof: { bones: names.join(", ") },
  });
}

/**
 * Appends the isolated root bones that the game's missing camera points hang from, so that `camera/interface` can add
 * those points. Every bone index and remapping entry stays as it is.
 */
export function judgeControlBone(evidence: ControlBoneEvidence): Verdict {
  const names = missingBones(evidence);
  return names.length === 0 ? nothingToDo : asInfoIf(extend(evidence, names), evidence.prop);
}

export const controlBoneStep: Step<ControlBoneEvidence> = {
  isNeeded: (pair) => missingBones(pair).length > 0,
  gather: async (context, subject) => ({
    ...(await gatherCameraEvidence(context, subject)),
    sampling: await gatherSampling(context, subject.owner, subject.pair.game),
  }),
  judge: judgeControlBone,
};
