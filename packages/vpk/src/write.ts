import type { ByteSource } from "@modmend/binary";
import { ByteWriter, checkLimit, crc32, createHasher, FormatError, toByteSource } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { CLOSING_SUMS_SIZE, SIGNATURE, V2_HEADER_SIZE } from "./header.js";
import { VPK_LIMITS } from "./limits.js";
import { crcOf, readPieces } from "./pieces.js";
import type { VpkInput } from "./storage.js";
import { compareTreeNames, type TreeName, toTreeName } from "./tree-name.js";
import { type MeasuredFile, writeTree } from "./write-tree.js";

const MAX_DATA_SIZE = 2 ** 32 - 1;

/** The content of a file to pack. A function is called twice, once to measure and once to write, and never kept. */
export type VpkContent = VpkInput | (() => VpkInput | Promise<VpkInput>);

/** Files to pack, by path: a record, a `Map`, or any list of pairs. */
export type VpkFiles = Readonly<Record<string, VpkContent>> | Iterable<readonly [string, VpkContent]>;

type NamedFile = TreeName & { readonly content: VpkContent };

/**
 * Packs files as a single-file VPK v2, piece by piece. Paths are normalised and sorted, so equal files give equal
 * bytes in whatever order they come. The CRCs precede the content, so every file is read twice.
 *
 * Throws a {@link FormatError} before the first piece for a path that is repeated or cannot be stored, and for more
 * than 4 GiB of content; and later, when a file is no longer what was measured.
 */
export async function* streamVpk(files: VpkFiles): AsyncGenerator<Uint8Array, void> {
  const { measured, dataSize } = await measure(sortFiles(files));
  const tree = writeTree(measured);
  const header = new ByteWriter(V2_HEADER_SIZE).u32(SIGNATURE).u32(2).u32(tree.length).u32(dataSize);
  header.u32(0).u32(CLOSING_SUMS_SIZE).u32(0);
  const whole = createHasher("md5");
  const hashed = (bytes: Uint8Array) => {
    whole.update(bytes);
    return bytes;
  };
  yield hashed(concatBytes([header.finish(), tree]));
  for (const file of measured) for await (const piece of readAgain(file)) yield hashed(piece);
  yield hashed(concatBytes([md5(tree), md5(new Uint8Array())]));
  yield whole.digest();
}

/** Packs files as {@link streamVpk} does, and returns the whole archive. */
export async function writeVpk(files: VpkFiles): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for await (const piece of streamVpk(files)) pieces.push(piece);
  return concatBytes(pieces);
}

function sortFiles(files: VpkFiles): NamedFile[] {
  const pairs = Symbol.iterator in files ? [...files] : Object.entries(files);
  checkLimit("entries", pairs.length, VPK_LIMITS.entries);
  const sorted = pairs.map(([path, content]) => ({ content, ...toTreeName(path) })).sort(compareTreeNames);
  for (const [index, file] of sorted.entries()) {
    const next = sorted[index + 1];
    if (!next || compareTreeNames(file, next) !== 0) continue;
    const reason = "two files have this path once case and separators are normalised. Keep one of them";
    throw new FormatError("duplicate-path", { file: file.path, reason });
  }
  return sorted;
}

async function measure(files: readonly NamedFile[]) {
  const measured: (NamedFile & MeasuredFile)[] = [];
  let dataSize = 0;
  for (const file of files) {
    const source = await open(file);
    dataSize += source.size;
    checkLimit("or more bytes of content", dataSize, MAX_DATA_SIZE);
    measured.push({ size: source.size, crc: await crcOf(source), ...file });
  }
  return { measured, dataSize };
}

async function* readAgain(file: NamedFile & MeasuredFile): AsyncGenerator<Uint8Array> {
  const source = await open(file);
  let crc = 0;
  for await (const piece of readPieces(source)) {
    crc = crc32(piece, crc);
    yield piece;
  }
  if (crc === file.crc && source.size === file.size) return;
  throw new FormatError("source-changed", {
    file: file.path,
    reason: "it changed while it was being packed. Try again",
  });
}

async function open({ content, path }: NamedFile): Promise<ByteSource> {
  return toByteSource(typeof content === "function" ? await content() : content, path);
}

function md5(bytes: Uint8Array): Uint8Array {
  const hasher = createHasher("md5");
  hasher.update(bytes);
  return hasher.digest();
}
