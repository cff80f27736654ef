import { checkLimit } from "../format-error.js";
import { badCompression, type CodecOptions, checkOutputSize, MAX_DECOMPRESSED_BYTES } from "./output-size.js";
import { zstdWasmBase64 } from "./zstd-wasm.generated.js";

interface ZstdExports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
  ZSTD_decompress(output: number, capacity: number, input: number, size: number): number;
}

/** A run-length block turns 4 bytes into 128 KiB. */
const MAX_RATIO = 32_768;
/** WebAssembly memory never shrinks, so an instance that grew past this is dropped. */
const MAX_KEPT_MEMORY = 67_108_864;

let compiled: WebAssembly.Module | undefined;
/** An instance between two calls, with the block that holds its last output. */
let idle: { zstd: ZstdExports; block: number } | undefined;

/**
 * Decompresses Zstandard frames that lie back to back, or throws `bad-compression`. `size` is the exact size of the
 * result, or a bound where the format stores none. Checksums are verified. The decoder is WebAssembly, which is
 * compiled on the first call.
 */
export function decompressZstd(
  input: Uint8Array,
  size: number | { maxSize: number },
  options: CodecOptions & {
    /** Saves a copy: the result is then a view of the decoder's memory, which the next call overwrites. */
    borrowed?: boolean | undefined;
  } = {},
): Uint8Array {
  const exact = typeof size === "number";
  const capacity = exact ? size : Math.min(size.maxSize, input.length * MAX_RATIO, MAX_DECOMPRESSED_BYTES);
  checkOutputSize(input, capacity, MAX_RATIO, options);
  checkLimit("compressed bytes", input.length, MAX_DECOMPRESSED_BYTES, options);
  const output = run(input, capacity);
  if (!output || (exact && output.length !== size)) {
    const expected = exact ? `does not hold the stated ${size}` : `holds more than ${capacity}`;
    throw badCompression(`the Zstandard data is damaged, or ${expected} bytes`, options);
  }
  return options.borrowed ? output : output.slice();
}

function run(input: Uint8Array, capacity: number): Uint8Array | undefined {
  const { zstd, block } = idle ?? { zstd: instantiate(), block: 0 };
  // An instance that trapped is never used again.
  idle = undefined;
  try {
    zstd.free(block);
    const source = zstd.malloc(input.length + capacity + 1);
    if (source === 0) return undefined;
    const target = source + input.length;
    new Uint8Array(zstd.memory.buffer).set(input, source);
    // An error is a small negative number.
    const size = zstd.ZSTD_decompress(target, capacity, source, input.length);
    if (zstd.memory.buffer.byteLength <= MAX_KEPT_MEMORY) idle = { zstd, block: source };
    return size < 0 ? undefined : new Uint8Array(zstd.memory.buffer, target, size);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return undefined;
    throw error;
  }
}

function instantiate(): ZstdExports {
  if (!compiled) {
    const text = atob(zstdWasmBase64());
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
    compiled = new WebAssembly.Module(bytes);
  }
  const imports = { env: { emscripten_notify_memory_growth() {} } };
  return new WebAssembly.Instance(compiled, imports).exports as unknown as ZstdExports;
}
