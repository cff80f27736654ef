export { isAnimationData } from "./closure/animation-data.js";
export { ANIMATION_CLOSURE_CODES } from "./closure/codes.js";
export { ANIMATION_CLOSURE_FACTS } from "./closure/links.js";
export { type AnimationClosure, type ClosureSubject, proveAnimationClosure } from "./closure/prove-closure.js";
export { proveUnusedBranches, UNUSED_BRANCH_CODES } from "./closure/unused-branches.js";
export { type MaskSummary, type Setting, type SkeletonSummary, skeletonFact } from "./summary.js";
