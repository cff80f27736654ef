export { ANIMATION_CLOSURE_CODES } from "../closure/codes.js";
export { ANIMATION_CLOSURE_FACTS } from "../closure/links.js";
export { UNUSED_BRANCH_CODES } from "../closure/unused-branches.js";
export { skeletonFact } from "../summary.js";
