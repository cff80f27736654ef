// A polynomial hash that ignores case and separators. Every spelling of a path therefore hashes alike, and the hash
// of a path can be put together from those of its folder, name and extension, which the tree stores apart.
const MULTIPLIER = 0x01000193;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;

export function hashByte(hash: number, byte: number): number {
  return byte === SLASH || byte === BACKSLASH ? hash : (Math.imul(hash, MULTIPLIER) + (byte | 0x20)) | 0;
}

export function hashBytes(bytes: Uint8Array, start = 0): number {
  let hash = start;
  for (let index = 0; index < bytes.length; index++) hash = hashByte(hash, bytes[index] ?? 0);
  return hash;
}

/** Appending these bytes to anything turns its hash into `hash * scale + offset`. */
export function suffixTerms(suffix: Uint8Array): { scale: number; offset: number } {
  const offset = hashBytes(suffix);
  return { scale: (hashBytes(suffix, 1) - offset) | 0, offset };
}
