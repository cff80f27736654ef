import { type Hierarchy, poseExcess, SAME_POSE } from "@modmend/pose";
import type { SkeletonBone } from "@modmend/resource/skeleton";
import { type Refusal, refuse } from "@modmend/rule";
import { firstObjection } from "../first-objection.js";
import { excessValues, worldDisagreement } from "../reference-pose.js";
import { type NamedBone, type Pairing, survivingParent } from "./pair-bones.js";
import { localDriftExcess } from "./poses.js";
import type { Rigs } from "./rigs.js";

/** A pose beyond drift is the author's design when each skeleton has it from its own model. */
export function objectToAuthoredPoses(pairing: Pairing, rigs: Rigs): Refusal | undefined {
  return firstObjection([...pairing.pairs.values()].filter(localDriftExcess), ({ mod, game }) => {
    const nearRoot = survivingParent(pairing, mod)?.mod.parentName === undefined;
    return objectToBind(mod, rigs.mod, nearRoot, "the mod's") ?? objectToBind(game, rigs.game, nearRoot, "the game's");
  });
}

function objectToBind(bone: NamedBone, rig: Hierarchy, nearRoot: boolean, whose: string): Refusal | undefined {
  const about = { bone: bone.name, whose };
  const joint = rig.get(bone.name);
  if (!joint) return refuse("pose-not-bind", { ...about, difference: "the model has no such bone" });
  // A model turns its root to Y-up and a skeleton does not, so the root's children agree only in model space.
  if (nearRoot && !poseExcess(bone.world, joint.world, SAME_POSE)) return undefined;
  if (joint.parent?.name !== bone.parentName) {
    const [found, expected] = [joint.parent?.name ?? "none", bone.parentName ?? "none"];
    return refuse("pose-not-bind", {
      ...about,
      difference: `the model has it under ${found}, not ${expected}`,
      found,
      expected,
    });
  }
  const excess = poseExcess(bone.local, joint.local, SAME_POSE);
  return excess && refuse("pose-not-bind", { ...about, ...excessValues(excess) });
}

/** Objects unless every model-space pose follows from its parent and local pose, before the repair and after it. */
export function objectToWorldPoses({ mod, game, pairs }: Pairing): Refusal | undefined {
  const repaired = game.bones.map((bone) => {
    const { local, world } = pairs.get(bone.name)?.mod ?? bone;
    return { ...bone, local, world };
  });
  const objectIn = (bones: readonly SkeletonBone[], whose: string) => {
    const disagreement = firstObjection(bones, (bone) => worldDisagreement(bone, bones));
    return disagreement && refuse("world-pose-inconsistent", { whose, ...disagreement });
  };
  return objectIn(mod.bones, "the mod's") ?? objectIn(game.bones, "the game's") ?? objectIn(repaired, "the repaired");
}
