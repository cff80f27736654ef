import { type ByteReader, checkLimit } from "@modmend/binary";
import { decompressLz4 } from "@modmend/binary/codecs";
import { KV3_LIMITS } from "../limits.js";
import { GUID_SIZE, guidToText } from "./guid.js";
import { Lane, type OpenedBinary } from "./lane.js";

const ENCODINGS: Readonly<Record<string, OpenedBinary["compression"]>> = {
  "1b860500-f7d8-40c1-ad82-75a48267e714": "none",
  "6847348a-63a1-4f5c-a197-53806fd9b119": "lz4",
  "95791a46-95bc-4f6c-a70b-05bca1b7dfd2": "block",
};
const END_MARK = 0xffffffff;
const STORED = 0x80000000;
/** Two bytes copy at most 18. */
const MAX_BLOCK_RATIO = 9;

/** Opens v0, where tags and payloads alternate in one stream. */
export function openV0(reader: ByteReader): OpenedBinary {
  const encoding = guidToText(reader.bytes(GUID_SIZE));
  const compression = ENCODINGS[encoding];
  if (!compression) throw reader.error("unsupported-compression", `the KV3 encoding ${encoding} is not known`);
  const format = guidToText(reader.bytes(GUID_SIZE));
  const body = Lane.over(readBody(reader, compression), "body", reader.file);
  const strings = body.stringTable(body.u32());
  const all = body.split("values", body.remaining - 4);
  body.expectMark(END_MARK);
  const main = { l1: all, l2: all, l4: all, l8: all };
  const shared = { types: all, objectSizes: all, blobSizes: all, blobData: all };
  return { format, compression, streams: { main, auxiliary: main, ...shared, strings } };
}

function readBody(reader: ByteReader, compression: OpenedBinary["compression"]): Uint8Array {
  if (compression === "none") return reader.bytes(reader.remaining);
  const size = reader.u32();
  if (compression === "block" && size >= STORED) return reader.bytes(size - STORED);
  const place = { file: reader.file, offset: reader.position };
  checkLimit("bytes after decompression", size, KV3_LIMITS.bytes, place);
  return compression === "lz4"
    ? decompressLz4(reader.bytes(reader.remaining), size, place)
    : expandBlocks(reader, size);
}

/** Each bit of a mask, lowest first, stands for one literal byte or one copy of earlier output. */
function expandBlocks(reader: ByteReader, size: number): Uint8Array {
  if (size > reader.remaining * MAX_BLOCK_RATIO) {
    throw reader.error("bad-compression", `${reader.remaining} compressed bytes cannot hold the stated ${size}`);
  }
  const output = new Uint8Array(size);
  for (let to = 0, mask = 1; to < size; mask >>= 1) {
    if (mask === 1) mask = reader.u16() | 0x10000;
    if ((mask & 1) === 0) {
      output[to++] = reader.u8();
      continue;
    }
    const copy = reader.u16();
    const distance = (copy >> 4) + 1;
    const end = to + (copy & 15) + 3;
    if (distance > to || end > size) throw reader.error("bad-compression", "a copy points outside the data");
    for (; to < end; to++) output[to] = output[to - distance] as number;
  }
  return output;
}
