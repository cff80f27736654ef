export type { BonePose } from "./bone-pose.js";
export { type BoneMask, type BoneWeight, withMaskWeights } from "./masks.js";
export {
  readSkeleton,
  SKELETON_LIMITS,
  type Skeleton,
  type SkeletonBone,
  withMasks,
  withPosesFrom,
} from "./skeleton.js";
