import type { Hierarchy, Joint, Transform } from "@modmend/pose";
import { compose, poseHierarchy, relativeTo } from "@modmend/pose";
import { distance } from "@modmend/pose/internal";
import { limbsOf, type RigBone } from "../skin/bones.js";

/** One moment of an animation, as the game hands it to a model: model-space poses by bone name, in lower case. */
export interface Pose {
  name: string;
  worlds: ReadonlyMap<string, Transform>;
}

/** Every bone's model-space pose. Bones that the pose does not name follow their parents, as they do in the game. */
export function applyPose(hierarchy: Hierarchy, { worlds }: Pose): Transform[] {
  return poseHierarchy(hierarchy, { world: ({ name }) => worlds.get(name.toLowerCase()) });
}

/** As {@link applyPose}, but cloth is carried along by the nearest limb. That is fit to look at, and not to measure. */
export function applyPoseWithCloth(hierarchy: Hierarchy, bones: readonly RigBone[], pose: Pose): Transform[] {
  const posed = applyPose(hierarchy, pose);
  const limbs = limbsOf(hierarchy);
  const carried = (joint: Joint) => {
    const away = (limb: Joint) => distance(limb.world.position, joint.world.position);
    const [limb] = limbs.toSorted((a, b) => away(a) - away(b));
    return limb && compose(posed[limb.index] ?? limb.world, relativeTo(limb.world, joint.world));
  };
  return poseHierarchy(hierarchy, {
    world: (joint) =>
      bones[joint.index]?.role === "simulated" ? carried(joint) : pose.worlds.get(joint.name.toLowerCase()),
  });
}
