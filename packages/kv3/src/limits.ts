/** Input past one of these is refused with a `limit-exceeded` error. Real files reach 613,553 values and depth 28. */
export const KV3_LIMITS = {
  /** Values in one document, containers included. */
  values: 3_000_000,
  /** Objects and arrays in one document. With this many, a node for every value still fits in a 512 MB heap. */
  containers: 750_000,
  /** Strings in the table of one binary document. */
  strings: 1_000_000,
  /** Containers inside one another. */
  depth: 256,
  /** Bytes of one binary document after decompression, and characters of one text document. */
  bytes: 134_217_728,
  /** Bytes of all keys and strings of one binary document, counting each every time that it is used. */
  expandedStringBytes: 268_435_456,
} as const;
