import { checkLimit, FormatError } from "@modmend/binary";
import { decompressZstd } from "@modmend/binary/codecs";
import { decodeMeshopt } from "./meshopt.js";

/** One field of a vertex. */
export interface VertexAttribute {
  /** In upper case, such as `POSITION`. Files mix cases. */
  readonly semantic: string;
  /** Tells apart fields with one semantic, such as two sets of texture coordinates. */
  readonly semanticIndex: number;
  /** A `DXGI_FORMAT` number. */
  readonly format: number;
  /** Bytes from the start of the vertex. */
  readonly offset: number;
}

/** A vertex or index buffer. Its content is decompressed only on request. */
export interface MeshBuffer {
  /** The name given in errors. */
  readonly file: string | undefined;
  /** The number of vertices or indices. */
  readonly count: number;
  /** Bytes per vertex or index. */
  readonly stride: number;
  /** The fields of a vertex; empty for an index buffer. */
  readonly attributes: readonly VertexAttribute[];
  /** The `count × stride` decompressed bytes. They are decoded once and shared: copy them before changing any. */
  bytes(): Uint8Array;
}

/** Which of a mesh's two buffer lists is meant. */
export type BufferKind = "vertex" | "index";

/** A buffer as it lies in the file. */
export interface StoredBuffer extends Omit<MeshBuffer, "bytes"> {
  kind: BufferKind;
  meshopt: boolean;
  zstd: boolean;
  stored(): Uint8Array;
}

/** The largest buffer among real heroes is 1.2 MB. */
const MAX_BUFFER_BYTES = 128 * 1024 * 1024;
/** A meshopt stream of identical vertices shrinks about a thousandfold, and no stream shrinks more. */
const MAX_MESHOPT_RATIO = 1100;

/** Checks a buffer's description, and defers its decompression. */
export function openBuffer(buffer: StoredBuffer): MeshBuffer {
  const { file, kind, count, stride, attributes } = buffer;
  const validStride = kind === "index" ? stride === 2 || stride === 4 : stride > 0;
  if (!(count >= 0 && validStride)) {
    throw new FormatError("bad-buffer", { file, reason: `a ${kind} buffer has ${count} elements of ${stride} bytes` });
  }
  checkLimit(`bytes in one ${kind} buffer`, count * stride, MAX_BUFFER_BYTES, { file });
  let decoded: Uint8Array | undefined;
  return { file, count, stride, attributes, bytes: () => (decoded ??= decompress(buffer)) };
}

function decompress(buffer: StoredBuffer): Uint8Array {
  const { file, kind, count, stride } = buffer;
  const size = count * stride;
  if (size === 0) return new Uint8Array(0);
  const bytes = buffer.zstd ? unwrapZstd(buffer) : buffer.stored();
  if (bytes.length * (buffer.meshopt ? MAX_MESHOPT_RATIO : 1) < size) {
    const reason = `a ${kind} buffer has ${bytes.length} bytes, too few for ${count} elements of ${stride} bytes`;
    throw new FormatError("bad-buffer", { file, reason });
  }
  return buffer.meshopt ? decodeMeshopt(bytes, buffer) : bytes.subarray(0, size);
}

function unwrapZstd({ file, count, stride, stored }: StoredBuffer): Uint8Array {
  // The file does not say how long the meshopt stream inside is. At worst it is slightly longer than its content.
  return decompressZstd(stored(), { maxSize: 2 * count * stride + 1024 }, { file });
}
