import { FormatError } from "@modmend/binary";
import { MESHOPT_PLAIN, MESHOPT_SIMD } from "./meshopt-wasm.generated.js";

type Decode = (target: number, count: number, stride: number, source: number, size: number) => number;

interface Decoder {
  memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  sbrk(increment: number): number;
  meshopt_decodeVertexBuffer: Decode;
  meshopt_decodeIndexBuffer: Decode;
}

/** WebAssembly memory never shrinks, so an instance that grew past this is let go. */
const MAX_RETAINED_BYTES = 16 * 1024 * 1024;
const MAX_VERTEX_STRIDE = 256;
const NEWEST_VERSION = 1;
const SIGNATURES = { vertex: 0xa0, index: 0xe0 };

let compiled: WebAssembly.Module | undefined;
let retained: Decoder | undefined;

function compile(): WebAssembly.Module {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const simd = bytesOf(MESHOPT_SIMD);
  return new WebAssembly.Module(WebAssembly.validate(simd) ? simd : bytesOf(MESHOPT_PLAIN));
}

function instantiate(): Decoder {
  compiled ??= compile();
  const decoder = new WebAssembly.Instance(compiled).exports as unknown as Decoder;
  decoder.__wasm_call_ctors();
  return decoder;
}

interface Stream {
  kind: "vertex" | "index";
  count: number;
  stride: number;
  file: string | undefined;
}

/** The decoder is built without its assertions, so its preconditions are checked here. */
function checkStream(source: Uint8Array, { kind, count, stride, file }: Stream): void {
  const fits = kind === "vertex" ? stride % 4 === 0 && stride <= MAX_VERTEX_STRIDE : count % 3 === 0;
  if (!fits) {
    const reason = `a compressed ${kind} buffer cannot hold ${count} elements of ${stride} bytes`;
    throw new FormatError("bad-buffer", { file, reason });
  }
  const header = source[0] ?? 0;
  if ((header & 0xf0) === SIGNATURES[kind] && (header & 0x0f) > NEWEST_VERSION) {
    const reason = `a ${kind} buffer uses meshopt codec ${header & 0x0f}, and the newest known is ${NEWEST_VERSION}`;
    throw new FormatError("unsupported-mesh-codec", { file, reason });
  }
}

/** Decodes one meshopt vertex or triangle stream. */
export function decodeMeshopt(source: Uint8Array, stream: Stream): Uint8Array {
  checkStream(source, stream);
  const { kind, count, stride, file } = stream;
  const decoder = retained ?? instantiate();
  retained = undefined;
  const target = decoder.sbrk(Math.ceil(count / 4) * 4 * stride);
  const input = decoder.sbrk(source.length);
  const heap = new Uint8Array(decoder.memory.buffer);
  heap.set(source, input);
  const decode = kind === "vertex" ? decoder.meshopt_decodeVertexBuffer : decoder.meshopt_decodeIndexBuffer;
  const status = decode(target, count, stride, input, source.length);
  decoder.sbrk(target - decoder.sbrk(0));
  if (heap.length <= MAX_RETAINED_BYTES) retained = decoder;
  if (status === 0) return heap.slice(target, target + count * stride);
  const reason = `a compressed ${kind} buffer of ${count} elements is damaged (meshopt status ${status})`;
  throw new FormatError("bad-buffer", { file, reason });
}
