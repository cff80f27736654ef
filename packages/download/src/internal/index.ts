export { chooseVariant } from "../choose-variant.js";
export { measureContent } from "../content-hash.js";
export { GAME_FOLDERS } from "../game-path.js";
export { isLoadedByTheGame, looseVariant } from "../loose-variants.js";
export { nameOf } from "../open-download.js";
export { pieces } from "../pieces.js";
export { isPacked, sniff } from "../sniff.js";
export type { ArchiveMember } from "../types.js";
export { ARCHIVE_NAME, numberedStem, stemOf } from "../vpk-variants.js";
