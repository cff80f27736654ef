import { ByteReader, ByteWriter, checkLimit, encodeUtf8, FormatError } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { referenceName } from "./compiled-path.js";
import { RESOURCE_LIMITS } from "./limits.js";
import { resourceId } from "./resource-id.js";

const HEADER_SIZE = 8;
const ROW_SIZE = 16;

/** A file that a resource needs: one row of its `RERL` block. */
export interface ResourceReference {
  /** The id stored for it, which {@link resourceId} computes. */
  readonly id: bigint;
  /** Its game path as stored, without `_c`. {@link compiledPath} gives the file's path. */
  readonly name: string;
}

/** Names stay bytes, so that a rewrite keeps those that are not UTF-8. */
interface Row {
  readonly id: bigint;
  readonly name: Uint8Array;
}

export function decodeReferences(block: Uint8Array): ResourceReference[] {
  return readRows(block).map(({ id, name }) => ({ id, name: decodeUtf8(name) }));
}

/** Returns a `RERL` block with the missing names at its end, or `undefined` when none is missing. */
export function appendReferences(block: Uint8Array, paths: Iterable<string>): Uint8Array | undefined {
  const rows = readRows(block);
  const count = rows.length;
  const namesById = new Map(rows.map(({ id, name }) => [id, referenceName(decodeUtf8(name))]));
  for (const path of paths) {
    const name = referenceName(path);
    const id = resourceId(name);
    const holder = namesById.get(id);
    if (name === "" || holder === name) continue;
    if (name.includes("\0")) throw new FormatError("invalid-reference", { reason: "a name cannot hold a zero byte" });
    if (holder !== undefined) {
      throw new FormatError("reference-collision", { reason: `${name} would have the same id as ${holder}` });
    }
    namesById.set(id, name);
    rows.push({ id, name: encodeUtf8(name) });
  }
  return rows.length > count ? writeRows(rows) : undefined;
}

/** Returns a `RERL` block without these names, or `undefined` when it has none of them. */
export function removeReferences(block: Uint8Array, paths: Iterable<string>): Uint8Array | undefined {
  const unwanted = new Set([...paths].map(referenceName));
  const rows = readRows(block);
  const kept = rows.filter(({ name }) => !unwanted.has(referenceName(decodeUtf8(name))));
  return kept.length < rows.length ? writeRows(kept) : undefined;
}

function readRows(block: Uint8Array): Row[] {
  if (block.length === 0) return [];
  const reader = new ByteReader(block);
  const start = reader.relativeOffset();
  const count = reader.u32();
  checkLimit("references", count, RESOURCE_LIMITS.references);
  let nameBytes = 0;
  return Array.from({ length: count }, (_, index) => {
    reader.seek(start + index * ROW_SIZE);
    const id = reader.u64();
    reader.seek(reader.position + reader.i32());
    const end = block.indexOf(0, reader.position);
    if (end < 0) throw reader.error("truncated", "a name runs to the end without its closing zero byte");
    const name = reader.bytes(end - reader.position);
    nameBytes += name.length;
    checkLimit("bytes in one name", name.length, RESOURCE_LIMITS.nameBytes);
    checkLimit("or more bytes of names", nameBytes, RESOURCE_LIMITS.totalNameBytes);
    return { id, name };
  });
}

function writeRows(rows: readonly Row[]): Uint8Array {
  const writer = new ByteWriter().u32(HEADER_SIZE).u32(rows.length);
  let nameOffset = HEADER_SIZE + rows.length * ROW_SIZE;
  for (const { id, name } of rows) {
    writer.u64(id);
    writer.u32(nameOffset - writer.length).u32(0);
    nameOffset += name.length + 1;
  }
  for (const { name } of rows) writer.bytes(name).u8(0);
  return writer.finish();
}
