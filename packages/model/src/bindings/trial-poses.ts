import {
  add,
  compose,
  type Hierarchy,
  poseHierarchy,
  quatFromAxisAngle,
  type Transform,
  type Vec3,
} from "@modmend/pose";

/** Model-space poses by bone name, which is how NM animation drives a model. */
export type AnimatedPose = ReadonlyMap<string, Transform>;

const POSE_COUNT = 3;
const MAX_SHIFT_UNITS = 4;

/** Evenly spread numbers from −1 to 1. The same inputs must always give the same verdict, so nothing is random. */
function spread(seed: number, step: number): number {
  return 2 * ((seed * Math.sqrt(step)) % 1) - 1;
}

function disturbed(local: Transform, seed: number): Transform {
  const axis: Vec3 = [spread(seed, 2), spread(seed, 3), spread(seed, 5) + 2];
  const turn = quatFromAxisAngle(axis, 0.6 + 0.3 * spread(seed, 7));
  const shift: Vec3 = [MAX_SHIFT_UNITS * spread(seed, 11), MAX_SHIFT_UNITS * spread(seed, 13), spread(seed, 17)];
  const turned = compose(local, { position: [0, 0, 0], rotation: turn, scale: 1 });
  return { ...turned, position: add(turned.position, shift) };
}

/**
 * Poses in which every bone of a skeleton is turned and moved in its own way. A bone that follows the wrong parent
 * cannot stay in place by luck, as it can at rest or in a clip that leaves the two still.
 */
export function trialPoses(skeleton: Hierarchy): AnimatedPose[] {
  return Array.from({ length: POSE_COUNT }, (_, pose) => {
    const worlds = poseHierarchy(skeleton, {
      local: ({ local, index }) => disturbed(local, 1 + pose + POSE_COUNT * index),
    });
    return new Map(skeleton.joints.map(({ name, index, world }) => [name, worlds[index] ?? world]));
  });
}
