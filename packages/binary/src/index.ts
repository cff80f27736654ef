export { ByteReader } from "./byte-reader.js";
export { type ByteSource, toByteSource } from "./byte-source.js";
export { ByteWriter } from "./byte-writer.js";
export { encodeUtf8 } from "./bytes.js";
export { type FileSet, layeredFiles, memoryFiles } from "./file-set.js";
export { checkLimit, FormatError } from "./format-error.js";
export { normalizePath } from "./game-path.js";
export { crc32, createHasher, type Hasher, sha256Hex } from "./hashes.js";
export { decodeText, encodeText, type TextFile } from "./text-file.js";
