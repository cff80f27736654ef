/** The largest input that is read. The game's biggest file has 3 MB and 42,500 entries, nested two deep. */
export const KV1_LIMITS = { size: 32 * 1024 * 1024, entries: 500_000, depth: 128 } as const;
