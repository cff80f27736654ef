import { ByteWriter, crc32, encodeUtf8 } from "@modmend/binary";

/** Builds a v1 archive field by field, for the shapes that the writer never produces. */
export function rawVpk(entries) {
  const [tree, data] = [new ByteWriter(), new ByteWriter()];
  const text = (value) => tree.bytes(typeof value === "string" ? encodeUtf8(value) : value).u8(0);
  for (const { extension = "txt", folder = " ", name, preload = "", stored = "", ...record } of entries) {
    for (const part of [extension, folder, name]) text(part);
    tree.u32(record.crc ?? crc32(encodeUtf8(preload + stored))).u16(preload.length);
    tree.u16(record.archive ?? 0x7fff).u32(record.offset ?? data.length);
    tree.u32(record.length ?? stored.length).u16(0xffff);
    tree.bytes(encodeUtf8(preload)).u8(0).u8(0);
    data.bytes(encodeUtf8(stored));
  }
  tree.u8(0);
  return new ByteWriter().u32(0x55aa1234).u32(1).u32(tree.length).bytes(tree.finish()).bytes(data.finish()).finish();
}

/** A source that records the size of each read. */
export function watchedSource(bytes) {
  const reads = [];
  const read = async (offset, length) => {
    reads.push(length);
    return bytes.subarray(offset, offset + length);
  };
  return { size: bytes.length, reads, read };
}
