export { authorReport } from "../author-report.js";
export { modReport } from "../mod-report.js";
export { mergedCopies } from "../mod-result.js";
export { answeredTogether, playerReview } from "../player-review.js";
export { describeProblems } from "../problems.js";
