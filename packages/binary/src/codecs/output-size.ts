import { checkLimit, FormatError } from "../format-error.js";

/** The most that one call decompresses: 256 MiB. */
export const MAX_DECOMPRESSED_BYTES = 268_435_456;

/** Where the compressed bytes came from, for errors. */
export interface CodecOptions {
  file?: string | undefined;
  offset?: number | undefined;
}

export function badCompression(reason: string, { file, offset }: CodecOptions): FormatError {
  return new FormatError("bad-compression", { file, offset, reason });
}

/** Refuses a claimed size before anything is allocated for it. `maxRatio` is the best that the codec can do. */
export function checkOutputSize(input: Uint8Array, size: number, maxRatio: number, options: CodecOptions): void {
  checkLimit("bytes after decompression", size, MAX_DECOMPRESSED_BYTES, options);
  if (Number.isInteger(size) && size >= 0 && size <= input.length * maxRatio) return;
  throw badCompression(`${input.length} compressed bytes cannot hold the stated ${size}`, options);
}
