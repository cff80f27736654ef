export { textureRules } from "./rules/all.js";
export { judgeTextureStructure, type ModTexture, textureStructure } from "./rules/structure.js";
export type { TextureHeader, TextureKind } from "./texture-header.js";
