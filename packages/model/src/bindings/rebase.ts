import { bindError, compose, type Hierarchy, type Joint, relativeTo, type Transform } from "@modmend/pose";
import { type Bone, hashName, type Model, readModel, withRig } from "@modmend/resource/model";
import { nothingToDo, type Refusal, refuse, repair, type Verdict } from "@modmend/rule";
import { appendBones, isGeneratedBone } from "../rig/append-bones.js";
import { objectToConstraints, objectToDrivers, objectToExternal, objectToSchema } from "../rig/editable.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import {
  type BindingEvidence,
  bindToGame,
  gatherBindingEvidence,
  lacksBindings,
  proveBindable,
  type SampledRigs,
} from "./bindable.js";
import { proveSameSampledRig } from "./restore.js";
import { proveSameSkinning } from "./skinning-proof.js";

/** A vanilla hero is off by 0.006. */
const MAX_BIND_ERROR = 0.01;
/** With fewer bones in common than this, the game's animation would leave the mesh standing still. */
const MIN_SHARED_BONES = 0.25;

function objectToInverseBinds({ meshes }: Model, rig: Hierarchy): Refusal | undefined {
  if (meshes.length === 0) return refuse("no-embedded-mesh");
  for (const { bones, remapping, name: mesh } of meshes) {
    for (const [index, { name: bone, inverseBind }] of bones.entries()) {
      const joint = rig.joints[remapping[index] ?? -1];
      if (!joint || joint !== rig.getIgnoringCase(bone))
        return refuse("mesh-bone-unmapped", { mesh, bone, found: joint?.name });
      const found = bindError({ world: joint.world, inverseBind });
      if (!(found <= MAX_BIND_ERROR))
        return refuse("inverse-bind-disagrees", { mesh, bone, found, limit: MAX_BIND_ERROR });
    }
  }
  return undefined;
}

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

function rebase(evidence: BindingEvidence): Verdict {
  const { mod, sampling } = evidence;
  const bindable = proveBindable(evidence);
  // `model/bindings` reports these refusals, and repairs a model whose rig needs no change.
  if (sampling.refused || bindable.refused || !proveSameSampledRig(evidence, bindable.rigs).refused) return nothingToDo;
  const { bones, added, moved } = reconcile(evidence, bindable.rigs);
  const obstacle =
    objectToExternal(mod.external.meshes, mod.external.physics) ??
    objectToDrivers(mod) ??
    objectToSchema(evidence) ??
    objectToConstraints(mod, "The mod's model") ??
    objectToInverseBinds(mod, bindable.rigs.mod) ??
    objectToUnrelatedRig(evidence, bindable.rigs) ??
    objectToMovedConstraints(mod, moved);
  if (obstacle) return obstacle;

  const draft = bindToGame(withRig(mod.resource, bones), evidence, bindable.retired);
  const skinning = proveSameSkinning(mod, readModel(draft), sampling.bones);
  if (skinning.refused) return skinning;
  return repair(draft, {
    message: "Fits the model's rig to the game's current animations, and keeps its shape.",
    proof: { bonesAdded: added.length, bonesReparented: moved.length, ...skinning },
  });
}

/**
 * Binds a model whose rig is not the game's: adds the bones that animation needs, and reconciles parents by name.
 * Bone indices, model-space bind frames and every block but `DATA` and `RERL` stay as they are.
 */
export function judgeRigRebase(evidence: BindingEvidence): Verdict {
  return lacksBindings(evidence) ? asInfoIf(rebase(evidence), evidence.prop) : nothingToDo;
}

export const rebaseStep: Step<BindingEvidence> = {
  isNeeded: lacksBindings,
  gather: gatherBindingEvidence,
  judge: judgeRigRebase,
};
