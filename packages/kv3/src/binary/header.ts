import { type ByteReader, checkLimit } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { GUID_SIZE, guidToText } from "./guid.js";

const COMPRESSIONS = ["none", "lz4", "zstd"] as const;

/** One buffer: its sizes in bytes, and the number of items in each lane. */
export interface BufferLayout {
  size: number;
  storedSize: number;
  l1: number;
  l2: number;
  l4: number;
  l8: number;
}

/** The header of v1 to v5. */
export interface Header {
  version: number;
  format: string;
  compression: (typeof COMPRESSIONS)[number];
  /** The only buffer up to v4. In v5 it holds the strings and the auxiliary lanes. */
  first: BufferLayout;
  second?: BufferLayout & { objects: number };
  /** Bytes of the type stream. From v2 to v4 that includes the strings. */
  typeBytes: number;
  /** Bytes of all buffers as stored. With Zstandard that includes the blobs. */
  storedSize: number;
  blobCount: number;
  blobBytes: number;
}

export function readHeader(reader: ByteReader, version: number): Header {
  const format = guidToText(reader.bytes(GUID_SIZE));
  const method = reader.u32();
  const compression = COMPRESSIONS[method];
  if (!compression) throw reader.error("unsupported-compression", `KV3 compression method ${method} is not known`);
  const header = {
    version,
    format,
    compression,
    ...(version === 1 ? readV1Sizes(reader) : readSizes(reader, version)),
  };
  const size = header.first.size + (header.second?.size ?? 0) + header.blobBytes;
  checkLimit("bytes after decompression", size, KV3_LIMITS.bytes, { file: reader.file });
  return header;
}

type Sizes = Omit<Header, "version" | "format" | "compression">;

function readV1Sizes(reader: ByteReader): Sizes {
  const counts = { l1: reader.u32(), l2: 0, l4: reader.u32(), l8: reader.u32(), size: reader.u32() };
  const storedSize = reader.remaining;
  return { first: { ...counts, storedSize }, typeBytes: 0, storedSize, blobCount: 0, blobBytes: 0 };
}

function readSizes(reader: ByteReader, version: number): Sizes {
  if (reader.u16() !== 0) throw reader.error("unsupported-compression", "the KV3 data needs a compression dictionary");
  reader.skip(2); // The LZ4 frame size: each frame's own data says where it ends.
  const counts = { l1: reader.u32(), l2: 0, l4: reader.u32(), l8: reader.u32() };
  const typeBytes = reader.u32();
  reader.skip(4); // Tallies of objects and arrays.
  const first = { ...counts, size: reader.u32(), storedSize: reader.u32() };
  const sizes = { first, typeBytes, storedSize: first.storedSize, blobCount: reader.u32(), blobBytes: reader.u32() };
  if (version < 4) return sizes;
  first.l2 = reader.u32();
  reader.skip(4); // The size of the frame table, which v4 leaves at 0 even when it has one.
  if (version < 5) return sizes;
  first.size = reader.u32();
  first.storedSize = reader.u32();
  const second = { size: reader.u32(), storedSize: reader.u32() };
  const secondCounts = { l1: reader.u32(), l2: reader.u32(), l4: reader.u32(), l8: reader.u32() };
  reader.skip(4); // A tally of members.
  const objects = reader.u32();
  reader.skip(8); // Tallies of arrays and items.
  return { ...sizes, second: { ...second, ...secondCounts, objects } };
}
