export { ByteReader } from "./byte-reader.js";
export { type ByteSource, toByteSource } from "./byte-source.js";
export { ByteWriter } from "./byte-writer.js";
export { concatBytes, decodeUtf8, encodeUtf8, equalBytes, toHex } from "./bytes.js";
export { crcStamp, type FileSet, hasKind, layeredFiles, memoryFiles } from "./file-set.js";
export { checkLimit, FormatError, type FormatErrorDetails } from "./format-error.js";
export { normalizePath } from "./game-path.js";
export { crc32, createHasher, type Hasher, sha256Hex } from "./hashes.js";
export { decodeText, encodeText, type TextEncoding, type TextFile } from "./text-file.js";
