import { type ByteSource, toByteSource } from "@modmend/binary";
import { inBlock } from "./block-content.js";
import { readBlockTable, tableEnd } from "./block-table.js";
import { decodeReferences, type ResourceReference } from "./references.js";
import { type Resource, readResource } from "./resource.js";

/** One read of this size holds all the blocks of nearly every sound and texture. */
const FIRST_READ = 4096;
const TAIL_START = 32;

/** A compiled resource without most of its tail. */
export interface ResourceHead {
  /** Every block. Its `tail` is only the first 32 bytes, which is enough to tell what kind of data follows. */
  readonly resource: Resource;
  /** The size of the whole tail. */
  readonly tailSize: number;
}

/** Reads the blocks of a sound or texture by range, and leaves its audio or pixels where they are. */
export async function readResourceHead(
  input: Uint8Array | Blob | ByteSource,
  options: { file?: string | undefined } = {},
): Promise<ResourceHead> {
  const source = toByteSource(input);
  const file = options.file ?? source.name;
  const { start, table } = await readTable(source, file);
  const length = Math.min(source.size, table.end + TAIL_START);
  const bytes = length <= start.length ? start.subarray(0, length) : await source.read(0, length);
  return { resource: readResource(bytes, { file }), tailSize: source.size - table.end };
}

/** Lists the files that a resource needs, and reads no other block. */
export async function readReferences(
  input: Uint8Array | Blob | ByteSource,
  options: { file?: string | undefined } = {},
): Promise<ResourceReference[]> {
  const source = toByteSource(input);
  const file = options.file ?? source.name;
  const row = (await readTable(source, file)).table.rows.find(({ kind, size }) => kind === "RERL" && size > 0);
  const block = row && (await source.read(row.offset, row.size));
  return row && block ? inBlock(file, row, () => decodeReferences(block)) : [];
}

async function readTable(source: ByteSource, file: string | undefined) {
  const first = await source.read(0, Math.min(source.size, FIRST_READ));
  const length = Math.min(source.size, tableEnd(first));
  const start = length <= first.length ? first : await source.read(0, length);
  return { start, table: readBlockTable(start, file, source.size) };
}
