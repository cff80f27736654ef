import { ByteReader, checkLimit } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import type { BufferKind, StoredBuffer, VertexAttribute } from "./buffers.js";

const BUFFER_ROW_BYTES = 24;
const ATTRIBUTE_ROW_BYTES = 56;
const SEMANTIC_BYTES = 32;
const STRIDE_MASK = (1 << 26) - 1;
const NOT_MESHOPT = 1 << 26;
const ZSTD = 1 << 27;
const DATA_POINTER = 16;

/** Real meshes have up to a dozen buffers, of about as many attributes. */
export const MAX_BUFFERS = 1024;
export const MAX_ATTRIBUTES = 64;

/** Lists the offsets of the rows in one of the two tables that open an `MBUF` or `VBIB` block. */
function bufferRows(reader: ByteReader, kind: BufferKind): number[] {
  reader.seek(kind === "vertex" ? 0 : 8);
  const start = reader.relativeOffset();
  const count = reader.u32();
  checkLimit(`${kind} buffers in one mesh`, count, MAX_BUFFERS, { file: reader.file });
  return Array.from({ length: count }, (_, index) => start + index * BUFFER_ROW_BYTES);
}

function readAttribute(reader: ByteReader, row: number): VertexAttribute {
  reader.seek(row);
  const name = reader.bytes(SEMANTIC_BYTES);
  const end = name.indexOf(0);
  const semantic = decodeUtf8(end < 0 ? name : name.subarray(0, end)).toUpperCase();
  return { semantic, semanticIndex: reader.u32(), format: reader.u32(), offset: reader.u32() };
}

function readBuffer(reader: ByteReader, row: number, kind: BufferKind): StoredBuffer {
  reader.seek(row);
  const count = reader.u32();
  const packed = reader.u32();
  const attributesStart = reader.relativeOffset();
  const attributeCount = reader.u32();
  const dataStart = reader.relativeOffset();
  const size = reader.u32();
  checkLimit("attributes in one vertex", attributeCount, MAX_ATTRIBUTES, { file: reader.file });
  const attributes = Array.from({ length: attributeCount }, (_, index) =>
    readAttribute(reader, attributesStart + index * ATTRIBUTE_ROW_BYTES),
  );
  reader.seek(dataStart);
  const data = reader.bytes(size);
  const stride = packed & STRIDE_MASK;
  const compressed = size < count * stride;
  const meshopt = compressed && !(packed & NOT_MESHOPT);
  const zstd = compressed && (packed & ZSTD) !== 0;
  return { file: reader.file, kind, count, stride, attributes, meshopt, zstd, stored: () => data };
}

/** Reads the buffers of the older layout, in which one block holds all of a mesh's. */
export function readPackedBuffers(block: Uint8Array, kind: BufferKind, file: string | undefined): StoredBuffer[] {
  const reader = new ByteReader(block, { file });
  return bufferRows(reader, kind).map((row) => readBuffer(reader, row, kind));
}

/** Appends new uncompressed content to such a block and points one buffer's row at it. Nothing else moves. */
export function replacePackedBuffer(
  block: Uint8Array,
  { kind, index, stride, bytes }: { kind: BufferKind; index: number; stride: number; bytes: Uint8Array },
): Uint8Array {
  const row = bufferRows(new ByteReader(block), kind)[index];
  if (row === undefined) throw new RangeError(`The mesh has no ${kind} buffer ${index}.`);
  const start = Math.ceil(block.length / 16) * 16;
  const edited = new Uint8Array(start + bytes.length);
  edited.set(block);
  edited.set(bytes, start);
  const view = new DataView(edited.buffer);
  view.setUint32(row, bytes.length / stride, true);
  view.setUint32(row + 4, stride, true);
  view.setUint32(row + DATA_POINTER, start - (row + DATA_POINTER), true);
  view.setUint32(row + DATA_POINTER + 4, bytes.length, true);
  return edited;
}
