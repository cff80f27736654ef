import { exactInteger } from "../tree/scalars.js";

const INTEGER = /^[+-]?\d+$/;
const FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEXADECIMAL = /^0x[\da-f]+$/i;
const NOT_FINITE = /^[+-]?(?:inf|nan)$/i;
/** Up to this many characters, an integer is exact as a number. */
const SAFE_LENGTH = 15;
/** No 64-bit integer is longer, leading zeros aside, and BigInt is slow on long input. */
const MAX_DIGITS = 64;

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

/** The shortest form that reads back exactly, and never without a decimal point. */
export function printFloat(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf").toLowerCase();
  if (Object.is(value, -0)) return "-0.0";
  const shortest = String(value);
  return shortest.includes(".") ? shortest : shortest.replace(/e|$/, ".0$&");
}
