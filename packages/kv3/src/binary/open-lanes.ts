import type { ByteReader } from "@modmend/binary";
import { decompressLz4, decompressLz4Into, decompressZstd } from "@modmend/binary/codecs";
import { type BufferLayout, type Header, readHeader } from "./header.js";
import { Lane, type Lanes, type OpenedBinary, type Streams } from "./lane.js";
import { MARK } from "./signature.js";

const MAX_LZ4_RATIO = 255;

/** Opens v1 to v5, where payloads are sorted into lanes by their width. */
export function openLanes(reader: ByteReader, version: number): OpenedBinary {
  const header = readHeader(reader, version);
  const streams = header.second ? openTwoBuffers(reader, header, header.second) : openOneBuffer(reader, header);
  return { format: header.format, compression: header.compression, streams };
}

function openOneBuffer(reader: ByteReader, header: Header): Streams {
  const { first, compression, blobBytes } = header;
  // With Zstandard, the frame of the blobs follows the buffer's at once, and only their joint size is stated.
  const joined = compression === "zstd" ? blobBytes : 0;
  const bytes = readBuffer(reader, header, { ...first, size: first.size + joined });
  const buffer = Lane.over(bytes.subarray(0, first.size), "buffer", reader.file);
  const main = splitLanes(buffer, first, true);
  const strings = buffer.stringTable(main.l4.u32());
  const isFirstVersion = header.version === 1;
  const types = buffer.split(
    "type stream",
    isFirstVersion ? buffer.remaining - 4 : header.typeBytes - strings.bytes.length,
  );
  if (isFirstVersion) buffer.expectMark();
  const { blobSizes, blobData } = isFirstVersion
    ? { blobSizes: main.l4, blobData: main.l1 }
    : readBlobs(reader, header, buffer, () => bytes.subarray(first.size));
  return { main, auxiliary: main, types, objectSizes: main.l4, strings, blobSizes, blobData };
}

function openTwoBuffers(reader: ByteReader, header: Header, second: BufferLayout & { objects: number }): Streams {
  const firstBuffer = Lane.over(readBuffer(reader, header, header.first), "first buffer", reader.file);
  const auxiliary = splitLanes(firstBuffer, header.first, false);
  firstBuffer.expectEnd();
  const strings = auxiliary.l1.stringTable(auxiliary.l4.u32());

  // The larger buffer can stay in the decoder's memory: it is read before the next decompression, unless blobs follow.
  const buffer = Lane.over(readBuffer(reader, header, second, header.blobCount === 0), "second buffer", reader.file);
  const objectSizes = buffer.split("table of object sizes", second.objects * 4);
  const main = splitLanes(buffer, second, false);
  const types = buffer.split("type stream", header.typeBytes);
  const storedSize = header.storedSize - header.first.storedSize - second.storedSize;
  const { blobSizes, blobData } = readBlobs(reader, header, buffer, () =>
    readBuffer(reader, header, { size: header.blobBytes, storedSize }),
  );
  return { main, auxiliary, types, objectSizes, strings, blobSizes, blobData };
}

function readBuffer(
  reader: ByteReader,
  { compression }: Header,
  sizes: { size: number; storedSize: number },
  borrowed = false,
) {
  if (compression === "none") return reader.bytes(sizes.size);
  const place = { file: reader.file, offset: reader.position, borrowed };
  return (compression === "lz4" ? decompressLz4 : decompressZstd)(reader.bytes(sizes.storedSize), sizes.size, place);
}

/** Up to v4 every lane is aligned. In v5 an empty one has no padding before it. */
function splitLanes(buffer: Lane, counts: BufferLayout, padEmpty: boolean): Lanes {
  const lane = (count: number, width: number) =>
    buffer.split(`lane of ${width}-byte values`, count * width, padEmpty || count > 0 ? width : 1);
  return { l1: lane(counts.l1, 1), l2: lane(counts.l2, 2), l4: lane(counts.l4, 4), l8: lane(counts.l8, 8) };
}

function readBlobs(reader: ByteReader, header: Header, ending: Lane, zstdBlobs: () => Uint8Array) {
  const { compression, blobCount, blobBytes } = header;
  const blobSizes = ending.split("table of blob sizes", blobCount * 4);
  ending.expectMark();
  let data: Uint8Array = new Uint8Array(0);
  if (blobCount > 0) {
    if (compression === "lz4") data = readLz4Frames(reader, ending, blobBytes);
    else data = compression === "zstd" ? zstdBlobs() : reader.bytes(blobBytes);
    if (reader.u32() !== MARK) throw reader.error("bad-kv3", "the KV3 blobs lack their end mark");
  }
  ending.expectEnd();
  return { blobSizes, blobData: Lane.over(data, "blob data", reader.file) };
}

/** The rest of the buffer lists the stored size of each frame. A match may reach back into earlier frames. */
function readLz4Frames(reader: ByteReader, frameSizes: Lane, size: number): Uint8Array {
  const output = new Uint8Array(Math.min(size, reader.remaining * MAX_LZ4_RATIO));
  let end = 0;
  while (frameSizes.remaining > 0) {
    const place = { file: reader.file, offset: reader.position };
    end = decompressLz4Into(reader.bytes(frameSizes.u16()), output, end, place);
  }
  if (end !== size) throw reader.error("bad-compression", `the blobs hold ${end} bytes, but ${size} were stated`);
  return output;
}
