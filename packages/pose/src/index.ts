export {
  describeExcess,
  driftBound,
  fitUniformSize,
  hasValidRotation,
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
export { angleBetween, type Quat, quatFromAxisAngle, rotate } from "./quaternion.js";
export { bindError, type SkinBone, type SkinnedVertices, skinningPalette, skinPositions } from "./skinning.js";
export { compose, IDENTITY, invert, relativeTo, type Transform, transformPoint } from "./transform.js";
export { add, type Vec3 } from "./vector.js";
