export { afterGame } from "./after-game.js";
export type { Ended } from "./launch-unchanged.js";
export { launchUnchanged } from "./launch-unchanged.js";
export type { ReviewResponse } from "./preparation.js";
export { unchangedCheck } from "./unchanged-check.js";
