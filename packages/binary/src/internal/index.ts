export { concatBytes, decodeUtf8, equalBytes, toHex } from "../bytes.js";
export type { GameFiles } from "../file-set.js";
export { crcStamp, hasKind, noSuchFile } from "../file-set.js";
export { extensionOf, fileName, folderOf } from "../game-path.js";
export { groupBy } from "../group-by.js";
export { ifReadable, orUndefined } from "../or-undefined.js";
export { decodeRawText, encodeRawText } from "../raw-text.js";
export { remember } from "../remember.js";
export type { TextEncoding } from "../text-file.js";
