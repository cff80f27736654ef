import { exactInteger } from "../tree/scalars.js";

const INTEGER = /^[+-]?\d+$/;
const FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEXADECIMAL = /^0x[\da-f]+$/i;
const NOT_FINITE = /^[+-]?(?:inf|nan)$/i;
/** Up to this many characters, an integer is exact as a number. */
const SAFE_LENGTH = 15;
/** No 64-bit integer is longer, leading zeros aside, and BigInt is slow on long input. */
const MAX_DIGITS = 64;

/** Up to 15 digits and a power of ten are both exact, so their quotient is rounded just as parsing would round it. */
export function plainDecimalOf(word: string): number | undefined {
  if (word.length > SAFE_LENGTH) return undefined;
  const first = word.charCodeAt(0) === 0x2d ? 1 : 0;
  let digits = 0;
  let scale = 0;
  for (let at = first; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code === 0x2e && scale === 0 && at > first) scale = 1;
    else if (code < 0x30 || code > 0x39) return undefined;
    else {
      digits = digits * 10 + (code - 0x30);
      scale *= 10;
    }
  }
  return scale === 0 ? undefined : (first === 1 ? -digits : digits) / scale;
}

/** The integer that a bare word spells. One that is absurdly long is `Infinity`. */
export function integerOf(word: string): number | bigint | undefined {
  if (!INTEGER.test(word) && !HEXADECIMAL.test(word)) return undefined;
  if (word.length <= SAFE_LENGTH) return Number(word) + 0;
  return word.length > MAX_DIGITS ? Number.POSITIVE_INFINITY : exactInteger(BigInt(word));
}

/** The float that a bare word spells. */
export function floatOf(word: string): number | undefined {
  if (FLOAT.test(word)) return Number(word);
  return NOT_FINITE.test(word) ? Number(word.replace(/inf/i, "Infinity")) : undefined;
}
