const MIN_MATCH = 4;
const MAX_DISTANCE = 0xffff;
// The reference decoder, which the game uses, copies in wide steps and refuses a block that breaks either end rule.
const LAST_LITERALS = 5;
const NO_MATCH_IN_LAST = 12;
const HASH_BITS = 14;
const PRIME = 0x9e3779b1 | 0;
/** After each 64 misses in a row the search takes longer steps, so data that does not compress passes quickly. */
const SKIP_BITS = 6;

/** Compresses bytes into one raw LZ4 block, with no frame around it. Equal input gives equal output. */
export function compressLz4(input: Uint8Array): Uint8Array {
  const output = new Uint8Array(input.length + Math.ceil(input.length / 255) + 16);
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  return output.subarray(0, writeSequences(output, input, view, new Int32Array(1 << HASH_BITS)));
}

/**
 * Gives the size of the output. `seenAt` holds, for each hash of eight bytes, where they were last seen: eight find
 * fewer and longer matches than four. The last literals are written inside the loop, as the engine drops its optimised
 * code at any step that has not run before.
 */
function writeSequences(output: Uint8Array, input: Uint8Array, view: DataView, seenAt: Int32Array): number {
  const size = input.length;
  const lastStart = size - NO_MATCH_IN_LAST;
  const lastEnd = size - LAST_LITERALS;
  for (let to = 0, written = 0; ; ) {
    let at = Math.max(written, 1);
    let distance = 0;
    for (let misses = 0; at <= lastStart; at += 1 + (misses++ >> SKIP_BITS)) {
      const word = view.getInt32(at, true);
      const hash = Math.imul(Math.imul(word, PRIME) + view.getInt32(at + 4, true), PRIME) >>> (32 - HASH_BITS);
      distance = at - (seenAt[hash] as number);
      seenAt[hash] = at;
      if (distance <= MAX_DISTANCE && view.getInt32(at - distance, true) === word) break;
    }
    const isLast = at > lastStart;
    let end = at + MIN_MATCH;
    if (!isLast) {
      while (end + 4 <= lastEnd && view.getInt32(end, true) === view.getInt32(end - distance, true)) end += 4;
      while (end < lastEnd && input[end] === input[end - distance]) end++;
      while (at > written && at > distance && input[at - 1] === input[at - 1 - distance]) at--;
    }
    const extra = end - at - MIN_MATCH;
    to = writeLiterals(output, to, input, written, isLast ? size : at, Math.min(extra, 15));
    if (isLast) return to;
    output[to++] = distance;
    output[to++] = distance >> 8;
    to = writeLongLength(output, to, extra);
    written = end;
  }
}

/** Writes a token, whose low four bits belong to the match that follows, and the literals. Gives where they end. */
function writeLiterals(output: Uint8Array, start: number, input: Uint8Array, from: number, end: number, match: number) {
  output[start] = (Math.min(end - from, 15) << 4) | match;
  let to = writeLongLength(output, start + 1, end - from);
  for (let at = from; at < end; at++) output[to++] = input[at] as number;
  return to;
}

/** A length of 15 or more goes on after the token, in bytes up to the first that is not 255. */
function writeLongLength(output: Uint8Array, start: number, length: number): number {
  let to = start;
  for (let rest = length - 15; rest >= 0; rest -= 255) output[to++] = Math.min(rest, 255);
  return to;
}
