import { ByteWriter, checkLimit } from "@modmend/binary";
import { compressLz4 } from "@modmend/binary/codecs";
import { encodeRawText } from "@modmend/binary/internal";
import type { Kv3Document } from "../document.js";
import { KV3_LIMITS } from "../limits.js";
import { flatten } from "../tree/flatten.js";
import { guidToBytes } from "./guid.js";
import { type WrittenLanes, type WrittenTree, writeLanes } from "./lane-writer.js";
import { MARK, SIGNATURE } from "./signature.js";

const V4_HEADER_SIZE = 72;
const V5_HEADER_SIZE = 120;
const MAX_TALLY = 0xffff;
const LZ4 = 1;
const BLOB_FRAME_SIZE = 16384;

/** Settings of {@link encodeKv3}. */
export interface Kv3EncodeOptions {
  /** 4, the default, is written uncompressed. 5, which today's compiler writes, is compressed with LZ4. */
  version?: 4 | 5 | undefined;
}

/**
 * Writes binary KV3, laid out as Valve's compiler does. Order, flags, widths and typed arrays are kept. In v4, the
 * three types that it lacks become their equals: 25 becomes 24, and 26 and 27 become 12.
 */
export function encodeKv3(document: Kv3Document, { version = 4 }: Kv3EncodeOptions = {}): Uint8Array {
  if (version !== 4 && version !== 5) throw new RangeError(`KV3 is written as version 4 or 5, not ${version}`);
  const tree = writeLanes(flatten(document.root), version, document.file);
  const strings = encodeRawText([...tree.strings, ""].join("\0"));
  return (version === 4 ? writeV4 : writeV5)(document, tree, strings);
}

function writeV4({ format, file }: Kv3Document, tree: WrittenTree, strings: Uint8Array): Uint8Array {
  const { main, types, blobs } = tree;
  const size = roundUp(endOfLanes(0, main), 8) + strings.length + types.length + blobs.length * 4 + 4;
  checkLimit("bytes", size + sizeOf(blobs), KV3_LIMITS.bytes, { file });

  const writer = new ByteWriter(V4_HEADER_SIZE + size + blobDataSize(blobs, blobs));
  writer.u32(SIGNATURE | 4).bytes(guidToBytes(format));
  writer.u32(0).u16(0).u16(0); // No compression, dictionary or frame size.
  writer.u32(main.l1.length).u32(main.l4.length);
  writer.u32(main.l8.length / 2).u32(strings.length + types.length);
  writer.u16(Math.min(tree.objects, MAX_TALLY)).u16(Math.min(tree.arrays, MAX_TALLY));
  writer.u32(size).u32(size).u32(blobs.length).u32(sizeOf(blobs)).u32(main.l2.length).u32(0);

  // The header is a multiple of 8 long, so padding from the start of the file is also padding within the buffer.
  appendLanes(writer, main).align(8).bytes(strings).bytes(types);
  appendBlobSizes(writer, blobs);
  return appendBlobData(writer, blobs, blobs).finish();
}

function writeV5({ format, file }: Kv3Document, tree: WrittenTree, strings: Uint8Array): Uint8Array {
  const { main, auxiliary, objectSizes, types, blobs } = tree;
  const blobBytes = sizeOf(blobs);
  checkLimit("bytes", blobBytes, KV3_LIMITS.bytes, { file });
  // The frames come first, since the second buffer ends with their sizes.
  const frames = blobs.flatMap(cutIntoFrames).map((frame) => compressLz4(frame));
  const first = appendLanes(new ByteWriter(endOfLanes(strings.length, auxiliary)).bytes(strings), auxiliary).finish();
  const endingSize = blobs.length * 4 + 4 + frames.length * 2;
  const rest = new ByteWriter(endOfLanes(objectSizes.byteLength, main) + types.length + endingSize).bytes(
    bytesOf(objectSizes),
  );
  appendBlobSizes(appendLanes(rest, main).bytes(types), blobs);
  for (const frame of frames) rest.u16(frame.length);
  const second = rest.finish();
  checkLimit("bytes", first.length + second.length + blobBytes, KV3_LIMITS.bytes, { file });
  const [storedFirst, storedSecond] = [compressLz4(first), compressLz4(second)];

  const writer = new ByteWriter(
    V5_HEADER_SIZE + storedFirst.length + storedSecond.length + blobDataSize(blobs, frames),
  );
  writer.u32(SIGNATURE | 5).bytes(guidToBytes(format));
  writer.u32(LZ4).u16(0).u16(BLOB_FRAME_SIZE);
  writer.u32(strings.length + auxiliary.l1.length).u32(auxiliary.l4.length);
  writer.u32(auxiliary.l8.length / 2).u32(types.length);
  writer.u16(Math.min(tree.objects, MAX_TALLY)).u16(Math.min(tree.arrays, MAX_TALLY));
  writer.u32(first.length + second.length).u32(storedFirst.length + storedSecond.length);
  writer.u32(blobs.length).u32(blobBytes);
  writer.u32(auxiliary.l2.length).u32(frames.length * 2);
  writer.u32(first.length).u32(storedFirst.length).u32(second.length).u32(storedSecond.length);
  writer.u32(main.l1.length).u32(main.l2.length);
  writer.u32(main.l4.length).u32(main.l8.length / 2);
  writer.u32(tree.taggedValues).u32(tree.objects).u32(tree.allocatedArrays).u32(tree.allocatedItems);
  return appendBlobData(writer.bytes(storedFirst).bytes(storedSecond), blobs, frames).finish();
}

/** An empty lane gets no padding before it. Only v4 needs any there, before an empty 8-byte lane, and adds it itself. */
function appendLanes(writer: ByteWriter, { l1, l2, l4, l8 }: WrittenLanes): ByteWriter {
  writer.bytes(l1);
  if (l2.length > 0) writer.align(2).bytes(bytesOf(l2));
  if (l4.length > 0) writer.align(4).bytes(bytesOf(l4));
  return l8.length > 0 ? writer.align(8).bytes(bytesOf(l8)) : writer;
}

/** Where {@link appendLanes} ends, when it begins at `start`. */
function endOfLanes(start: number, { l1, l2, l4, l8 }: WrittenLanes): number {
  const after = (end: number, { byteLength }: ArrayBufferView, width: number) =>
    byteLength > 0 ? roundUp(end, width) + byteLength : end;
  return after(after(after(start + l1.length, l2, 2), l4, 4), l8, 8);
}

function appendBlobSizes(writer: ByteWriter, blobs: readonly Uint8Array[]): void {
  for (const blob of blobs) writer.u32(blob.length);
  writer.u32(MARK);
}

/** The closing mark is there whenever a blob is, even an empty one. */
function appendBlobData(writer: ByteWriter, blobs: readonly Uint8Array[], stored: readonly Uint8Array[]): ByteWriter {
  for (const piece of stored) writer.bytes(piece);
  return blobs.length > 0 ? writer.u32(MARK) : writer;
}

function blobDataSize(blobs: readonly Uint8Array[], stored: readonly Uint8Array[]): number {
  return sizeOf(stored) + (blobs.length > 0 ? 4 : 0);
}

function cutIntoFrames(blob: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(blob.length / BLOB_FRAME_SIZE) }, (_, index) =>
    blob.subarray(index * BLOB_FRAME_SIZE, (index + 1) * BLOB_FRAME_SIZE),
  );
}

function roundUp(size: number, alignment: number): number {
  return Math.ceil(size / alignment) * alignment;
}

function sizeOf(parts: readonly ArrayBufferView[]): number {
  return parts.reduce((sum, part) => sum + part.byteLength, 0);
}

function bytesOf(lane: Uint16Array | Int32Array): Uint8Array {
  return new Uint8Array(lane.buffer, lane.byteOffset, lane.byteLength);
}
