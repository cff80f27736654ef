/** What a resource may hold before it is refused with `limit-exceeded`. KV3 blocks have limits of their own. */
export const RESOURCE_LIMITS = {
  /** Rows in the block table. A hero model has about 50. */
  blocks: 16_384,
  /** Rows in the list of external references. */
  references: 100_000,
  /** Bytes in the name of one reference. */
  nameBytes: 4096,
  /** Bytes in the names of all references together. */
  totalNameBytes: 32 * 2 ** 20,
} as const;
