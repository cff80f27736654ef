export {
  describeExcess,
  driftBound,
  fitUniformSize,
  hasValidRotation,
  MAX_QUAT_NORM_ERROR,
  POSE_DRIFT,
  type PoseExcess,
  type PosePair,
  type PoseTolerance,
  poseExcess,
  SAME_POSE,
  UNIFORM_SIZE,
  type UniformSizeFit,
  WORLD_AGREEMENT,
} from "./compare.js";
export {
  ancestorsOf,
  buildHierarchy,
  findHierarchyFaults,
  type Hierarchy,
  type HierarchyFault,
  type HierarchyResult,
  type IndexedBone,
  type Joint,
  type PoseSource,
  poseHierarchy,
} from "./hierarchy.js";
export { invertMatrix, type Matrix3x4, multiplyMatrices, toMatrix } from "./matrix.js";
export {
  angleBetween,
  invertQuat,
  multiplyQuats,
  normalizeQuat,
  type Quat,
  quatFromAxisAngle,
  quatNorm,
  rotate,
} from "./quaternion.js";
export { bindError, type SkinBone, type SkinnedVertices, skinningPalette, skinPositions } from "./skinning.js";
export {
  compose,
  IDENTITY,
  invert,
  isFiniteTransform,
  relativeTo,
  type Transform,
  transformPoint,
} from "./transform.js";
export { add, cross, distance, dot, largestDifference, magnitude, scaled, subtract, type Vec3 } from "./vector.js";
