import { ByteReader, type ByteSource, checkLimit, FormatError } from "@modmend/binary";
import { foreignFileError } from "./foreign-file.js";
import { VPK_LIMITS } from "./limits.js";

export const SIGNATURE = 0x55aa1234;
export const V1_HEADER_SIZE = 12;
export const V2_HEADER_SIZE = 28;
export const CLOSING_SUMS_SIZE = 48;

/** The sizes of a directory file's sections, in file order. */
export interface VpkHeader {
  /** The format version. */
  readonly version: 1 | 2;
  /** Bytes in the header itself. */
  readonly headerSize: number;
  /** Bytes in the directory tree, preload bytes included. */
  readonly treeSize: number;
  /** Bytes of content stored in the directory file. In version 1, that is the rest of the file. */
  readonly dataSize: number;
  /** Bytes of chunk hashes. */
  readonly chunkHashesSize: number;
  /** Bytes of closing MD5 sums. */
  readonly closingSumsSize: number;
  /** Bytes in the signature section. */
  readonly signatureSize: number;
}

export async function readHeader(source: ByteSource, file: string | undefined): Promise<VpkHeader> {
  const reader = new ByteReader(await source.read(0, Math.min(source.size, V2_HEADER_SIZE)), { file });
  if (reader.length < 4 || reader.u32() !== SIGNATURE) throw foreignFileError(reader.data, file);
  const need = (size: number) => {
    if (source.size >= size) return;
    const reason = `its list of files needs ${size} bytes, but the file has ${source.size}. Download it again`;
    throw new FormatError("truncated", { file, reason });
  };
  need(V1_HEADER_SIZE);
  const version = reader.u32();
  if (version !== 1 && version !== 2) {
    const reason = `it is a VPK of version ${version}, and only versions 1 and 2 are known`;
    throw new FormatError("unsupported-version", { file, offset: 4, reason });
  }
  const headerSize = version === 1 ? V1_HEADER_SIZE : V2_HEADER_SIZE;
  const treeSize = reader.u32();
  need(headerSize + treeSize);
  checkLimit("bytes in its list of files", treeSize, VPK_LIMITS.treeBytes, { file });
  const size = () => (version === 1 ? 0 : reader.u32());
  const dataSize = version === 1 ? source.size - headerSize - treeSize : size();
  return {
    version,
    headerSize,
    treeSize,
    dataSize,
    chunkHashesSize: size(),
    closingSumsSize: size(),
    signatureSize: size(),
  };
}

/** Where each section after the tree starts. */
export function sectionOffsets(header: VpkHeader) {
  const data = header.headerSize + header.treeSize;
  const chunkHashes = data + header.dataSize;
  const closingSums = chunkHashes + header.chunkHashesSize;
  return { data, chunkHashes, closingSums, signature: closingSums + header.closingSumsSize };
}

/** Tells whether some bytes start as a VPK's directory file does. */
export function isVpk(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === SIGNATURE;
}
