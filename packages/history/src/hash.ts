/**
 * A 64-bit hash as two 32-bit halves, which JavaScript keeps unboxed. Stored history depends on every constant in this
 * file. A table needs a quarter of a million tiny hashes, so a call into wasm for each would cost more than the hashing.
 */
export interface Hash {
  readonly hi: number;
  readonly lo: number;
}

/** The MurmurHash3 finalizer: a bijection in which every input bit reaches every output bit. */
export function avalanche(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Hashes UTF-16 code units. Each step is a bijection of the 64-bit state, and each half feeds the other. */
export function hashText(text: string, seed: number): Hash {
  let hi = 0x6a09e667 ^ seed;
  let lo = 0x3c6ef372 ^ text.length;
  for (let index = 0; index < text.length; index++) {
    hi = Math.imul(hi ^ text.charCodeAt(index), 0x9e3779b1);
    hi = (((hi << 13) | (hi >>> 19)) + lo) | 0;
    lo = Math.imul(lo ^ hi, 0x85ebca77);
    lo = (lo << 17) | (lo >>> 15);
  }
  hi = avalanche((hi + lo) | 0);
  return { hi, lo: avalanche((lo + hi) | 0) };
}

/** A layout is rebuilt from thousands of these, and `toString(16)` takes several times as long. */
export function hashToHex({ hi, lo }: Hash): string {
  const codes = new Array<number>(16);
  for (let place = 0; place < 16; place++) {
    codes[place] = "0123456789abcdef".charCodeAt(((place < 8 ? hi : lo) >>> (28 - 4 * (place % 8))) & 15);
  }
  return String.fromCharCode(...codes);
}
