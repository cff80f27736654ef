import { FormatError } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import { checkKv3Target, findKv3Difference } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import { inBlock } from "./block-content.js";
import { layOut } from "./block-table.js";
import { type Resource, type ResourceBlock, readResource, withoutStaleSourceMap } from "./resource.js";

/** Settings of {@link writeResource}. */
export interface WriteResourceOptions {
  /**
   * Copies the stream tail, where a texture keeps its pixels and a sound its audio, instead of refusing the file. It
   * is then up to the caller that the edited blocks still describe those bytes.
   */
  keepTail?: boolean | undefined;
}

/**
 * Gives a resource's bytes: the original ones when it is unedited, and otherwise a rebuilt file.
 *
 * A rebuild keeps the version, the block order and every untouched block's bytes, but drops an `FLCI` block that no
 * longer fits `DATA`. An edited document keeps its block's KV3 version, and a clip, material or particle is always v5.
 * Replaced KV3 blocks must hold only types that the game accepts in their version.
 *
 * The result is read again and compared with what was intended, down to widths, flags and packing. Throws a
 * {@link FormatError} for whatever {@link rebuildObstacle} finds, and `verification-failed` rather than return bytes
 * that differ.
 */
export function writeResource(draft: Resource, options: WriteResourceOptions = {}): Uint8Array {
  if (draft.originalBytes) return draft.originalBytes;
  const obstacle = rebuildObstacle(draft, options);
  if (obstacle) throw obstacle;
  const resource = withoutStaleSourceMap(draft);
  const { file, version, tail } = resource;
  const blocks = resource.blocks.map(({ kind, index }) => ({ kind, bytes: resource.block(index) }));
  const bytes = layOut(version, blocks, tail);
  const written = readResource(bytes, { file });
  for (const block of resource.blocks.filter(({ edited, isKv3 }) => edited && isKv3)) {
    const document = written.kv3(block.index);
    inBlock(file, block, () => checkKv3Target(document));
  }
  const difference = findDifference(resource, written);
  if (!difference) return bytes;
  throw new FormatError("verification-failed", { file, reason: `the rebuilt file differs in ${difference}` });
}

/**
 * The error that a rebuild would give because of the file's layout, or `undefined` when there is none: `stream-tail`,
 * `duplicate-data` or `overlapping-blocks`. It decodes nothing, so it is cheap to ask before planning an edit.
 */
export function rebuildObstacle(resource: Resource, { keepTail }: WriteResourceOptions = {}): FormatError | undefined {
  const { file, blocks, tail } = resource;
  const refuse = (code: string, reason: string) => new FormatError(code, { file, reason });
  if (tail.length > 0 && !keepTail) {
    return refuse("stream-tail", `it has ${tail.length} bytes after its last block, which no block accounts for`);
  }
  if (blocks.filter(({ kind }) => kind === "DATA").length > 1) {
    return refuse("duplicate-data", "it has more than one DATA block, and which the game reads is unknown");
  }
  return layoutFault(resource, refuse);
}

function layoutFault(
  { blocks, tail, originalBlocks }: Resource,
  refuse: (code: string, reason: string) => FormatError,
) {
  const stored = originalBlocks.filter(({ size }) => size > 0).sort((a, b) => a.offset - b.offset);
  for (const [position, block] of stored.entries()) {
    const next = stored[position + 1];
    if (next && next.offset < block.offset + block.size) {
      return refuse("overlapping-blocks", `its ${block.kind} and ${next.kind} blocks share bytes`);
    }
  }
  // Readers find the tail at the end of the block before it, so no other block may come between them.
  const last = stored.at(-1);
  if (tail.length === 0 || !last) return undefined;
  const intruder = blocks.find(({ index, edited, size }) => index > last.index && (edited || size !== 0));
  return (
    intruder && refuse("stream-tail", `${intruder.kind} block would come between ${last.kind} and the stream tail`)
  );
}

function findDifference(intended: Resource, written: Resource): string | undefined {
  if (written.version !== intended.version) return "its version";
  if (!equalBytes(written.tail, intended.tail)) return "its stream tail";
  if (written.blocks.length !== intended.blocks.length) return "its number of blocks";
  for (const block of intended.blocks) {
    const difference = findBlockDifference(block, intended, written);
    if (difference) return `${difference} of block ${block.index} (${block.kind})`;
  }
  return undefined;
}

function findBlockDifference({ index, kind, edited, size }: ResourceBlock, intended: Resource, written: Resource) {
  if (written.blocks[index]?.kind !== kind) return "the kind";
  if (!equalBytes(written.block(index), intended.block(index))) return "the bytes";
  if (edited && kind === "RERL") written.references();
  // A block that was given as bytes only has to come back as the same bytes.
  if (size !== undefined) return undefined;
  const difference = findKv3Difference(intended.kv3(index), written.kv3(index), "encoding");
  return difference ? `the ${difference.what} at ${formatKv3Path(difference.path)}` : undefined;
}
