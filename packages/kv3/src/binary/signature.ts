export const V0_SIGNATURE = 0x03564b56;
/** From v1 on, the lowest byte is the version. */
export const SIGNATURE = 0x4b563300;
/** Ends the type stream, and the blobs. */
export const MARK = 0xffeedd00;
export const NEWEST_VERSION = 5;

/** The version that a signature states, which may be one that does not exist yet. */
export function versionOf(bytes: Uint8Array): number | undefined {
  const [a = 0, b = 0, c = 0, d = 0] = bytes.subarray(0, 4);
  const signature = a | (b << 8) | (c << 16) | (d << 24);
  if (signature === V0_SIGNATURE) return 0;
  return signature - a === SIGNATURE && a > 0 ? a : undefined;
}

/** Tells whether bytes start with the signature of binary KV3, of any version. */
export function isKv3Binary(bytes: Uint8Array): boolean {
  return versionOf(bytes) !== undefined;
}
