import { IDENTITY, type Joint, poseExcess, SAME_POSE } from "@modmend/pose";
import { withRig } from "@modmend/resource/model";
import type { Proof, Verdict } from "@modmend/rule";
import { nothingToDo, refuse, repair, report } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { appendBones } from "../rig/append-bones.js";
import { objectToExternal, objectToSchema } from "../rig/editable.js";
import { proveSameBuild, proveSameParents } from "../rig/same-bones.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import {
  type BindingEvidence,
  bindToGame,
  gatherBindingEvidence,
  lacksBindings,
  proveBindable,
  type SampledRigs,
} from "./bindable.js";

/** A leaf that sits exactly on a root and moves no geometry, so that adding it can change nothing else. */
function isInertLeaf(joint: Joint, { game }: ModelPair, rigs: SampledRigs): boolean {
  const isLeaf = joint.children.length === 0 && rigs.skeleton.get(joint.name)?.children.length === 0;
  const onRoot = joint.parent !== undefined && joint.parent.parent === undefined;
  return isLeaf && onRoot && game.rig[joint.index]?.sphere === 0 && !poseExcess(joint.local, IDENTITY, SAME_POSE);
}

/** Proves that the mod's rig is the game's wherever animation reaches it, but for leaves that are safe to add. */
export function proveSameSampledRig(pair: ModelPair, rigs: SampledRigs): Proof<{ size: number; absent: Joint[] }> {
  const unpaired = rigs.skeleton.joints.find(({ name }) => rigs.mod.get(name) && !rigs.game.get(name));
  if (unpaired) return refuse("bone-not-in-game-model", { bone: unpaired.name });
  const absent = rigs.required.filter((joint) => !rigs.mod.get(joint.name) && isInertLeaf(joint, pair, rigs));
  const parents = proveSameParents(
    rigs.mod,
    rigs.required.filter((joint) => !absent.includes(joint)),
  );
  if (parents.refused) return parents;
  const build = proveSameBuild(parents.pairs);
  if (build.refused) return build;
  const obstacle = absent.length > 0 ? (objectToSchema(pair) ?? objectToExternal(pair.mod.external.meshes)) : undefined;
  return obstacle ?? proven({ size: build.size, absent });
}

function restore(evidence: BindingEvidence): Verdict {
  const bindable = proveBindable(evidence);
  if (bindable.refused) return bindable;
  const rig = proveSameSampledRig(evidence, bindable.rigs);
  if (rig.refused) return rig;
  const { mod, game } = evidence;
  const draft =
    rig.absent.length > 0 ? withRig(mod.resource, appendBones(mod.rig, game.rig, rig.absent)) : mod.resource;
  return repair(bindToGame(draft, evidence, bindable.retired), {
    message: "Connects the model to the game's current animations.",
    proof: {
      bonesCompared: bindable.rigs.required.length - rig.absent.length,
      size: rig.size,
      bonesAdded: rig.absent.length,
      selectorsRemoved: bindable.retired.length,
    },
  });
}

/**
 * Gives a model without NM bindings the game's, when its sampled bones are the game's in name, parent and pose. Its
 * meshes, poses, control settings and legacy animation stay as they are.
 */
export function judgeBindings(evidence: BindingEvidence): Verdict {
  if (!lacksBindings(evidence)) return nothingToDo;
  const verdict = restore(evidence);
  return verdict.refusals ? asInfoIf({ ...verdict, findings: [report("bindings-missing")] }, evidence.prop) : verdict;
}

export const bindingsStep: Step<BindingEvidence> = {
  isNeeded: lacksBindings,
  gather: gatherBindingEvidence,
  judge: judgeBindings,
};
