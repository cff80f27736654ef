import { badCompression, type CodecOptions, checkOutputSize } from "./output-size.js";

const MAX_RATIO = 255;
const MIN_MATCH = 4;
/** Below this many bytes, a loop beats a call into the engine. */
const BULK_COPY = 32;

/** Decompresses one raw LZ4 block, with no frame around it, to exactly `size` bytes, or throws `bad-compression`. */
export function decompressLz4(input: Uint8Array, size: number, options: CodecOptions = {}): Uint8Array {
  checkOutputSize(input, size, MAX_RATIO, options);
  const output = new Uint8Array(size);
  const end = decompressLz4Into(input, output, 0, options);
  if (end !== size) throw badCompression(`the LZ4 data holds ${end} bytes, but ${size} were stated`, options);
  return output;
}

/**
 * Decompresses one block of a chain into `output` from `start` on, and returns where it ended. A match may reach back
 * into the bytes before `start`.
 */
export function decompressLz4Into(
  input: Uint8Array,
  output: Uint8Array,
  start: number,
  options: CodecOptions = {},
): number {
  let from = 0;
  let to = start;
  while (from < input.length) {
    const token = input[from++] as number;

    let literals = token >> 4;
    for (let more = literals === 15; more; more = input[from++] === 255) literals += input[from] ?? 0;
    if (from + literals > input.length) throw badCompression("the LZ4 data is cut short", options);
    if (to + literals > output.length) throw tooLong(output, options);
    if (literals < BULK_COPY) {
      while (literals-- > 0) output[to++] = input[from++] as number;
    } else {
      output.set(input.subarray(from, from + literals), to);
      from += literals;
      to += literals;
    }
    if (from === input.length) break;

    const distance = (input[from++] as number) | ((input[from++] ?? 0) << 8);
    let length = token & 15;
    for (let more = length === 15; more; more = input[from++] === 255) length += input[from] ?? 0;
    const end = to + length + MIN_MATCH;
    if (from > input.length) throw badCompression("the LZ4 data is cut short", options);
    if (distance === 0 || distance > to) throw badCompression("an LZ4 match points outside the data", options);
    if (end > output.length) throw tooLong(output, options);
    if (length >= BULK_COPY && distance >= end - to) output.copyWithin(to, to - distance, end - distance);
    else for (; to < end; to++) output[to] = output[to - distance] as number;
    to = end;
  }
  return to;
}

function tooLong(output: Uint8Array, options: CodecOptions) {
  return badCompression(`the LZ4 data holds more than the stated ${output.length} bytes`, options);
}
