export { compressLz4 } from "./compress-lz4.js";
export { decompressLz4, decompressLz4Into } from "./lz4.js";
export type { CodecOptions } from "./output-size.js";
export { decompressZstd } from "./zstd.js";
