export type { Token } from "../token-file/token-file.js";
export { ENGLISH, inLanguage, isTokenPath, languageOf } from "../token-paths.js";
export { idOf } from "../token-tree.js";
