export { type CompileImageOptions, compileImage } from "./compile.js";
export { decodeTexture, decodeTextureToFloats, extractImage, type ImageFile, type PictureOptions } from "./decode.js";
export type { TextureFormat } from "./formats.js";
export type { Pixels } from "./image-files.js";
export { type Mip, readTexture, TEXTURE_LIMITS, type Texture } from "./texture.js";
