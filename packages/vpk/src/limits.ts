/** What an archive may hold before it is refused with `limit-exceeded`. The game's own has about 130,000 entries. */
export const VPK_LIMITS = {
  /** Entries in one archive, and also folders. */
  entries: 500_000,
  /** Lists of entries that share an extension. */
  extensions: 100_000,
  /** Bytes in the directory tree, preload bytes included. */
  treeBytes: 256 * 2 ** 20,
  /** Bytes in one path. */
  pathBytes: 4096,
  /** Bytes in all paths together. The tree names each folder once, so this can be far more than its own size. */
  totalPathBytes: 50_000_000,
  /** Bytes in the section of chunk hashes. */
  chunkHashBytes: 28_000_000,
  /** How many times over verification will read an archive whose entries or hashed chunks overlap. */
  overlapFactor: 16,
} as const;
