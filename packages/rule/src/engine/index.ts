export { EDIT_LISTS_PATH } from "../common-files.js";
export { editListsFile } from "./edit-lists.js";
export { ENGINE_CODES } from "./engine-codes.js";
export { type Evaluation, evaluate } from "./evaluate.js";
export { type GameHost, type GameSummary, installedGame, summarisedGame, summariseGame } from "./game-host.js";
export { canLink, linksFact, linksOf } from "./links.js";
export { readsUnchanged } from "./reads.js";
export type { ForeignLayer, Scene } from "./scene.js";
