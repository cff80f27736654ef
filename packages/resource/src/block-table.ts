import { ByteReader, ByteWriter, checkLimit, FormatError } from "@modmend/binary";
import { foreignContentError } from "./foreign-content.js";
import { RESOURCE_LIMITS } from "./limits.js";

const HEADER_VERSION = 12;
const HEADER_SIZE = 16;
const ROW_SIZE = 12;
const BLOCK_ALIGNMENT = 16;

export interface TableRow {
  readonly kind: string;
  readonly offset: number;
  readonly size: number;
}

export interface BlockTable {
  readonly version: number;
  readonly rows: readonly TableRow[];
  /** Where the last block ends. The header's own figure is not used, since some tools set it to the file's size. */
  readonly end: number;
}

/** `fileSize` is for `bytes` that are only the start of the file. */
export function readBlockTable(bytes: Uint8Array, file: string | undefined, fileSize = bytes.length): BlockTable {
  const reader = new ByteReader(bytes, { file });
  checkHeaderVersion(reader);
  const version = reader.u16();
  const tableStart = reader.relativeOffset();
  const count = reader.u32();
  checkLimit("blocks", count, RESOURCE_LIMITS.blocks, { file, offset: 12 });
  reader.seek(tableStart);
  const rows = Array.from({ length: count }, () => readRow(reader, fileSize));
  const ends = rows.map(({ offset, size }) => offset + size).filter((end) => end <= fileSize);
  return { version, rows, end: Math.max(HEADER_SIZE, reader.position, ...ends) };
}

function checkHeaderVersion(reader: ByteReader): void {
  const { data, file } = reader;
  if (data.length === 0) throw new FormatError("truncated", { file, reason: "it is empty" });
  if (data.length < 6) throw foreignContentError(data, file);
  reader.seek(4);
  const headerVersion = reader.u16();
  if (headerVersion === HEADER_VERSION) return;
  // There is no signature, but every resource so far has its table straight after the header.
  const resourceShaped = data.length >= HEADER_SIZE && new ByteReader(data.subarray(8)).u32() === 8;
  if (!resourceShaped || headerVersion < HEADER_VERSION) throw foreignContentError(data, file);
  const reason = `it has resource header version ${headerVersion}, and only ${HEADER_VERSION} is known`;
  throw new FormatError("unsupported-version", { file, offset: 4, reason });
}

function readRow(reader: ByteReader, fileSize: number): TableRow {
  const rowStart = reader.position;
  const row = { kind: reader.fourCC(), offset: reader.relativeOffset(), size: reader.u32() };
  const place = { file: reader.file, offset: rowStart };
  if (!isBlockKind(row.kind)) {
    throw new FormatError("invalid-block-kind", { ...place, reason: "a row of its block table has no readable type" });
  }
  const end = row.offset + row.size;
  if (row.size === 0 || end <= fileSize) return row;
  const reason = `${row.kind} block ends at byte ${end}, but the file has ${fileSize} bytes`;
  throw new FormatError("block-out-of-bounds", { ...place, reason });
}

/** Where the table ends, as far as the first bytes of a file say. */
export function tableEnd(start: Uint8Array): number {
  if (start.length < HEADER_SIZE) return HEADER_SIZE;
  const reader = new ByteReader(start);
  reader.seek(8);
  const [first, count] = [reader.relativeOffset(), reader.u32()];
  return first === HEADER_SIZE ? first + Math.min(count, RESOURCE_LIMITS.blocks) * ROW_SIZE : HEADER_SIZE;
}

export function isBlockKind(kind: string): boolean {
  return /^[ -~]{4}$/.test(kind);
}

/** Lays blocks out as the game's compiler does, so that unchanged blocks give the same file again. */
export function layOut(
  version: number,
  blocks: readonly { kind: string; bytes: Uint8Array }[],
  tail: Uint8Array,
): Uint8Array {
  const offsets: number[] = [];
  let end = HEADER_SIZE + blocks.length * ROW_SIZE;
  for (const { kind, bytes } of blocks) {
    const alignment = kind === "RERL" ? 4 : BLOCK_ALIGNMENT;
    let offset = Math.ceil(end / alignment) * alignment;
    // A RERL block opens with the distance to its rows, whose 64-bit ids belong on a multiple of 8.
    if (kind === "RERL" && (offset + (bytes[0] ?? 0)) % 8 === 4) offset += 4;
    offsets.push(offset);
    end = offset + bytes.length;
  }
  const file = new Uint8Array(end + tail.length);
  const table = new ByteWriter().u32(end).u16(HEADER_VERSION).u16(version).u32(8).u32(blocks.length);
  for (const [index, { kind, bytes }] of blocks.entries()) {
    const offset = offsets[index] as number;
    for (const letter of kind) table.u8(letter.charCodeAt(0));
    table.u32(offset - table.length).u32(bytes.length);
    file.set(bytes, offset);
  }
  file.set(table.finish());
  file.set(tail, end);
  return file;
}
