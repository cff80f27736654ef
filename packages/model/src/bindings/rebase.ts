import { compose, type Joint, relativeTo, type Transform } from "@modmend/pose";
import { type Bone, hashName, type Model, readModel, withRig } from "@modmend/resource/model";
import { nothingToDo, type Refusal, refuse, repair, type Verdict } from "@modmend/rule";
import { appendBones, isGeneratedBone } from "../rig/append-bones.js";
import { objectToConstraints, objectToDrivers, objectToExternal, objectToSchema } from "../rig/editable.js";
import { proveHierarchy, proveRigs } from "../rig/hierarchies.js";
import { objectToSize } from "../rig/size.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import { correctBindFrames } from "./bind-frames.js";
import {
  type BindingEvidence,
  bindToGame,
  gatherBindingEvidence,
  lacksBindings,
  proveBindable,
  proveSampledRigs,
  type SampledRigs,
} from "./bindable.js";
import { proveJointsHold } from "./joint-gaps.js";
import { proveSameSampledRig } from "./restore.js";
import { namesOf } from "./sampling.js";
import { proveSameSkinning } from "./skinning-proof.js";
import { objectToInverseBinds, respellBones, unscaleRoots } from "./tidy-rig.js";

/** With fewer bones in common than this, the game's animation would leave the mesh standing still. */
const MIN_SHARED_BONES = 0.25;

/** Adding bones never changes skinning, so the skinning proof alone would accept a rig of a wholly different figure. */
function objectToUnrelatedRig({ mod, game }: ModelPair, rigs: SampledRigs): Refusal | undefined {
  const deforms = (bone: Bone) => bone.sphere > 0 && !isGeneratedBone(bone);
  const animated = game.rig.filter((bone) => deforms(bone) && rigs.skeleton.get(bone.name));
  const found = animated.filter(({ name }) => rigs.mod.get(name)).length;
  const own = Math.max(1, mod.rig.filter(deforms).length);
  const limit = Math.ceil(MIN_SHARED_BONES * Math.min(animated.length, own));
  return found >= limit ? undefined : refuse("rig-unrelated", { found, limit });
}

/** A constraint holds the pose of the bone that it drives relative to that bone's parent. */
function objectToMovedConstraints(model: Model, moved: readonly Joint[]): Refusal | undefined {
  const driven = new Set(model.boneConstraints.flatMap((constraint) => constraint.driven));
  const joint = moved.find(({ name }) => driven.has(hashName(name)));
  return joint && refuse("constrained-bone-reparented", { bone: joint.name });
}

/** Gives each required bone the game's parent. Authored bones keep their index and their model-space frame. */
function reconcile({ mod, game }: ModelPair, rigs: SampledRigs) {
  const added = rigs.required.filter(({ name }) => !rigs.mod.get(name));
  const bones = appendBones(mod.rig, game.rig, added);
  const indices = new Map(bones.map(({ name }, index) => [name, index]));
  const worlds = new Map<Joint, Transform>();
  const moved: Joint[] = [];
  for (const joint of rigs.required) {
    const authored = rigs.mod.get(joint.name);
    const parentWorld = joint.parent && worlds.get(joint.parent);
    worlds.set(joint, authored?.world ?? (parentWorld ? compose(parentWorld, joint.local) : joint.local));
    const bone = authored && bones[authored.index];
    if (!bone || authored.parent?.name === joint.parent?.name) continue;
    const local = parentWorld ? relativeTo(parentWorld, authored.world) : authored.world;
    bones[authored.index] = { ...bone, parent: (joint.parent && indices.get(joint.parent.name)) ?? -1, local };
    moved.push(authored);
  }
  return { bones, added, moved };
}

/** A rig whose scale the meshes are bound to would be shown at the game's size, whatever its author meant. */
function objectToScale({ mod }: ModelPair, rigs: SampledRigs): Refusal | undefined {
  for (const { name, world } of rigs.required) {
    const joint = rigs.mod.get(name);
    const objection =
      joint && mod.rig[joint.index]?.sphere ? objectToSize(name, joint.world.scale / world.scale) : undefined;
    if (objection) return objection;
  }
  return undefined;
}

function rebase(shipped: BindingEvidence): Verdict {
  const { game, sampling } = shipped;
  // What stops both repairs is for `model/bindings` to report, and so is a model whose rig needs no change.
  if (sampling.refused || proveRigs(shipped).refused) return nothingToDo;
  const respelled = respellBones(shipped.mod, namesOf([...game.rig, ...sampling.bones]));
  const evidence = { ...shipped, mod: unscaleRoots(respelled) };
  const bindable = proveBindable(evidence);
  if (bindable.refused) return evidence.mod === shipped.mod ? nothingToDo : bindable;
  if (evidence.mod === shipped.mod && !proveSameSampledRig(evidence, bindable.rigs).refused) return nothingToDo;
  const obstacle =
    objectToExternal(evidence.mod.external.meshes, evidence.mod.external.physics) ??
    objectToDrivers(evidence.mod) ??
    objectToSchema(shipped) ??
    objectToConstraints(evidence.mod, "The mod's model") ??
    objectToInverseBinds(evidence.mod, bindable.rigs.mod) ??
    objectToUnrelatedRig(evidence, bindable.rigs);
  if (obstacle) return obstacle;

  const frames = correctBindFrames(evidence, bindable.rigs, bindable.rigs.skeleton);
  if (frames.refused) return frames;
  const pair = { mod: frames.model, game };
  const rigs = proveSampledRigs(pair, sampling);
  if (rigs.refused) return rigs;
  const { bones, added, moved } = reconcile(pair, rigs);
  const objection = objectToMovedConstraints(pair.mod, moved) ?? objectToScale(pair, rigs);
  if (objection) return objection;

  const draft = bindToGame(withRig(pair.mod.resource, bones), pair, bindable.retired);
  const skinning = proveSameSkinning(pair.mod, readModel(draft), sampling.bones);
  if (skinning.refused) return skinning;
  const rebased = proveHierarchy(bones, "The rebased rig");
  if (rebased.refused) return rebased;
  const joints = proveJointsHold({ bones, ...rebased }, { bones: game.rig, hierarchy: rigs.game }, rigs.skeleton);
  if (joints.refused) return joints;
  return repair(draft, {
    message: "Fits the model's rig to the game's current animations, and keeps its shape.",
    proof: {
      bonesAdded: added.length,
      bonesReparented: moved.length,
      framesCorrected: frames.corrected,
      ...skinning,
      ...joints,
    },
  });
}

/**
 * Binds a model whose rig is not the game's: adds the bones that animation needs, and reconciles parents by name.
 * Bone indices, vertices and the places of the joints stay as they are. A mesh that would tear is refused.
 */
export function judgeRigRebase(evidence: BindingEvidence): Verdict {
  return lacksBindings(evidence) ? asInfoIf(rebase(evidence), evidence.prop) : nothingToDo;
}

export const rebaseStep: Step<BindingEvidence> = {
  isNeeded: lacksBindings,
  gather: gatherBindingEvidence,
  judge: judgeRigRebase,
};
