import { compose, describeExcess, type PoseExcess, poseExcess, WORLD_AGREEMENT } from "@modmend/pose";
import type { SkeletonBone } from "@modmend/resource/skeleton";
import type { ReportValues } from "@modmend/rule";

/** The values with which a message shows a pose difference: `{difference}` in words, and its figures as fields. */
export function excessValues(excess: PoseExcess): ReportValues {
  return { difference: describeExcess(excess), found: excess.found, limit: excess.limit };
}

/** Describes how a bone's stored model-space pose disagrees with its parent's and its local pose, if it does. */
export function worldDisagreement(bone: SkeletonBone, bones: readonly SkeletonBone[]): ReportValues | undefined {
  const scale = Math.min(bone.local.scale, bone.world.scale);
  if (!(scale > 0)) {
    return {
      bone: bone.name,
      difference: `the scale is ${scale}; it must be above 0`,
      found: scale,
      expected: "above 0",
    };
  }
  const parent = bones[bone.parent];
  const excess = poseExcess(bone.world, parent ? compose(parent.world, bone.local) : bone.local, WORLD_AGREEMENT);
  return excess && { bone: bone.name, ...excessValues(excess) };
}
