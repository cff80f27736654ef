import { ByteWriter, checkLimit } from "@modmend/binary";
import { encodeRawText } from "@modmend/binary/internal";
import type { Kv3Document } from "../document.js";
import { KV3_LIMITS } from "../limits.js";
import { flatten } from "../tree/flatten.js";
import { guidToBytes } from "./guid.js";
import { writeLanes } from "./lane-writer.js";
import { MARK, SIGNATURE } from "./signature.js";

const VERSION = 4;
/** A multiple of 8, so padding from the start of the file is also padding from the start of the buffer. */
const HEADER_SIZE = 72;
const MAX_TALLY = 0xffff;

/**
 * Writes uncompressed binary KV3 v4, laid out as Valve's compiler does. Order, flags, widths and typed arrays are
 * kept. The three types that v4 lacks become their equals: 25 becomes 24, and 26 and 27 become 12.
 */
export function encodeKv3(document: Kv3Document): Uint8Array {
  const { file } = document;
  const { l1, l2, l4, l8, types, strings, blobs, objects, arrays } = writeLanes(flatten(document.root), file);
  const stringTable = encodeRawText([...strings, ""].join("\0"));
  const blobBytes = blobs.reduce((sum, blob) => sum + blob.length, 0);
  const laneBytes = roundUp(roundUp(roundUp(l1.length, 2) + l2.byteLength, 4) + l4.byteLength, 8) + l8.byteLength;
  const size = laneBytes + stringTable.length + types.length + blobs.length * 4 + 4;
  checkLimit("bytes", size + blobBytes, KV3_LIMITS.bytes, { file });

  const writer = new ByteWriter(HEADER_SIZE + size + blobBytes + 4);
  writer.u32(SIGNATURE | VERSION).bytes(guidToBytes(document.format));
  writer.u32(0).u16(0).u16(0); // No compression, dictionary or frame size.
  writer.u32(l1.length).u32(l4.length);
  writer.u32(l8.length / 2).u32(stringTable.length + types.length);
  writer.u16(Math.min(objects, MAX_TALLY)).u16(Math.min(arrays, MAX_TALLY));
  writer.u32(size).u32(size).u32(blobs.length).u32(blobBytes).u32(l2.length).u32(0);

  writer.bytes(l1).align(2).bytes(bytesOf(l2)).align(4).bytes(bytesOf(l4)).align(8).bytes(bytesOf(l8));
  writer.bytes(stringTable).bytes(types);
  for (const blob of blobs) writer.u32(blob.length);
  writer.u32(MARK);
  for (const blob of blobs) writer.bytes(blob);
  if (blobs.length > 0) writer.u32(MARK);
  return writer.finish();
}

function roundUp(size: number, alignment: number): number {
  return Math.ceil(size / alignment) * alignment;
}

function bytesOf(lane: Uint16Array | Int32Array): Uint8Array {
  return new Uint8Array(lane.buffer, lane.byteOffset, lane.byteLength);
}
