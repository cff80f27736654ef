export { decompressLz4, decompressLz4Into } from "./lz4.js";
export { type CodecOptions, MAX_DECOMPRESSED_BYTES } from "./output-size.js";
export { decompressZstd } from "./zstd.js";
