export { authorReport } from "../author-report.js";
export { modReport } from "../mod-report.js";
export { answeredTogether, playerReview } from "../player-review.js";
