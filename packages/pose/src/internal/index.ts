export { MAX_QUAT_NORM_ERROR } from "../compare.js";
export { invertQuat, multiplyQuats, normalizeQuat, quatNorm } from "../quaternion.js";
export { isFiniteTransform } from "../transform.js";
export { cross, distance, dot, largestDifference, magnitude, scaled, subtract } from "../vector.js";
