import { ByteReader, checkLimit, createHasher, FormatError } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import { blake3 } from "@noble/hashes/blake3.js";
import type { Vpk, VpkCheck } from "./archive.js";
import { DIRECTORY_ARCHIVE } from "./entry.js";
import { sectionOffsets } from "./header.js";
import { VPK_LIMITS } from "./limits.js";
import { hashRange } from "./pieces.js";
import { ReadBudget } from "./read-budget.js";
import { holds, type Storage } from "./storage.js";

const ROW_SIZE = 28;
const HASH_SIZE = 16;
const MD5 = 0;
const BLAKE3 = 1;
/** With archive index 0, this kind means MD5 over the directory file's own data. */
const MD5_OF_DIRECTORY_DATA = 0x8000;

export async function checkChunkHashes({ header, file }: Vpk, storage: Storage): Promise<VpkCheck> {
  const size = header.chunkHashesSize;
  if (size === 0) return "absent";
  const start = sectionOffsets(header).chunkHashes;
  if (size % ROW_SIZE !== 0 || start + size > storage.directoryFile.size) return "bad";
  checkLimit("bytes of chunk hashes", size, VPK_LIMITS.chunkHashBytes, { file });
  const reader = new ByteReader(await storage.directoryFile.read(start, size), { file });
  const budget = new ReadBudget(file);
  let result: VpkCheck = "ok";
  while (reader.remaining > 0) {
    const { archiveIndex, hasher, offset, length, declared } = readRow(reader);
    const data = await storage.dataFile(archiveIndex);
    if (!data) {
      result = "archive-missing";
      continue;
    }
    if (!holds(data, offset, length)) return "bad";
    budget.spend(length, data);
    const actual = await hashRange(data.source, data.start + offset, length, hasher);
    if (!equalBytes(declared, actual.subarray(0, HASH_SIZE))) return "bad";
  }
  return result;
}

function readRow(reader: ByteReader) {
  const [index, kind] = [reader.u16(), reader.u16()];
  const ownData = index === 0 && kind === MD5_OF_DIRECTORY_DATA;
  if (!ownData && kind !== MD5 && kind !== BLAKE3) {
    const reason = `it has a chunk hash of kind ${kind}, and only MD5 (0) and BLAKE3 (1) are known`;
    throw new FormatError("unsupported-hash", { file: reader.file, reason });
  }
  return {
    archiveIndex: ownData ? DIRECTORY_ARCHIVE : index,
    hasher: kind === BLAKE3 ? blake3.create() : createHasher("md5"),
    offset: reader.u32(),
    length: reader.u32(),
    declared: reader.bytes(HASH_SIZE),
  };
}
