import { encodeUtf8 } from "@modmend/binary";

const SEED = 0x31415926;
const MIX = 0x5bd1e995;

/** The number by which hitboxes and constraints name a bone: MurmurHash2 of the name in ASCII lower case. */
export function hashName(name: string): number {
  const bytes = encodeUtf8(name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()));
  const littleEndian = (at: number) => bytes.subarray(at, at + 4).reduceRight((word, byte) => (word << 8) | byte, 0);
  let hash = SEED ^ bytes.length;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    const word = Math.imul(littleEndian(at), MIX);
    hash = Math.imul(hash, MIX) ^ Math.imul(word ^ (word >>> 24), MIX);
  }
  if (at < bytes.length) hash = Math.imul(hash ^ littleEndian(at), MIX);
  hash = Math.imul(hash ^ (hash >>> 13), MIX);
  return (hash ^ (hash >>> 15)) >>> 0;
}
