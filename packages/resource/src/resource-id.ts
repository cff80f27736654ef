import { encodeUtf8 } from "@modmend/binary";
import { referenceName } from "./compiled-path.js";

const SEED = 0xedabcdef;
const MULTIPLIER = 0x5bd1e995;

/** The engine's 64-bit id of a resource: MurmurHash64B of its {@link referenceName}. */
export function resourceId(path: string): bigint {
  const bytes = encodeUtf8(referenceName(path));
  const padded = new Uint8Array(bytes.length + 4);
  padded.set(bytes);
  const words = new DataView(padded.buffer);
  const wholeWords = bytes.length >> 2;
  let [high, low] = [SEED ^ bytes.length, 0];
  for (let index = 0; index < wholeWords; index++) {
    const scaled = mix(words.getUint32(index * 4, true));
    const word = mix(scaled ^ (scaled >>> 24));
    if (index % 2 === 0) high = mix(high) ^ word;
    else low = mix(low) ^ word;
  }
  if (bytes.length % 4 !== 0) low = mix(low ^ words.getUint32(wholeWords * 4, true));
  high = mix(high ^ (low >>> 18));
  low = mix(low ^ (high >>> 22));
  high = mix(high ^ (low >>> 17));
  low = mix(low ^ (high >>> 19));
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}

function mix(value: number): number {
  return Math.imul(value, MULTIPLIER);
}
