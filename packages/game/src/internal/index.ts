export { findPath, isWithin, stampFile, stampFolder } from "../disk/read.js";
export { replaceFile } from "../disk/write.js";
export { openGame } from "../files/open-game.js";
export { writeFailure } from "../game-error.js";
export type { MissingLine } from "../gameinfo/inspect.js";
export { OVERLAY_FOLDER } from "../gameinfo/search-paths.js";
export type { InstalledMod, ModArchive, NotLoadedReason, Profile } from "../mods/types.js";
