import { FormatError } from "@modmend/binary";
import type { Kv3Document } from "@modmend/kv3";
import { BlockContent, inBlock, isBytes } from "./block-content.js";
import { isBlockKind, readBlockTable } from "./block-table.js";
import { appendReferences, decodeReferences, type ResourceReference, removeReferences } from "./references.js";

/** A block's position in the table, or its four-letter kind. A kind that repeats means the first block of that kind. */
export type BlockSelector = string | number;

/** One row of a resource's block table. */
export interface ResourceBlock {
  /** Its position in the table, by which other blocks refer to it. No edit changes it, though writing may drop `FLCI`. */
  readonly index: number;
  /** Its four-letter type, such as `DATA`. Case matters, and kinds can repeat. */
  readonly kind: string;
  /** Whether it holds binary KV3, going by its first bytes. */
  readonly isKv3: boolean;
  /** Whether it was replaced or added since the file was read. */
  readonly edited: boolean;
  /** Where it starts in the file that was read. Absent when it is edited. */
  readonly offset?: number;
  /** Its size in bytes. Absent when it was given as a document, which is not encoded until it has to be. */
  readonly size?: number;
}

/**
 * A compiled resource. It is immutable: an edit returns a new one, which shares every other block with the old and
 * encodes nothing until it is written. Bytes are views of the input, so do not modify them.
 */
export interface Resource {
  /** The name given in errors. */
  readonly file: string | undefined;
  /** The version of this type of resource. */
  readonly version: number;
  /** The block table, in file order. */
  readonly blocks: readonly ResourceBlock[];
  /** The bytes after the last block: a texture's pixels or a sound's audio. Empty for other types. */
  readonly tail: Uint8Array;
  /** The bytes that were read, or `undefined` once the resource is edited. */
  readonly originalBytes: Uint8Array | undefined;
  /** The block table as it was read, whatever has been edited since. Empty for a resource that was created. */
  readonly originalBlocks: readonly Required<ResourceBlock>[];
  /** Tells whether there is such a block. */
  has(block: BlockSelector): boolean;
  /** A block's bytes. Throws `no-such-block` when there is none. */
  block(block: BlockSelector): Uint8Array;
  /** A block as KV3, decoded on first use and kept. Throws `not-kv3` when it holds something else. */
  kv3(block: BlockSelector): Kv3Document;
  /** The files that this one needs, in stored order. */
  references(): readonly ResourceReference[];
  /** Replaces a block, or adds one at the end when no block has that kind. Given what it holds already, returns `this`. */
  withBlock(block: BlockSelector, content: Kv3Document | Uint8Array): Resource;
  /** Adds the references that are missing, after the existing ones. Paths may have any spelling, with or without `_c`. */
  withReferences(paths: Iterable<string>): Resource;
  /** Removes these references, where it has them. The others keep their order. */
  withoutReferences(paths: Iterable<string>): Resource;
}

/** What {@link createResource} builds. */
export interface ResourceParts {
  /** The version of this type of resource: 0 for a `.vdata_c`, 1 for a `.vmat_c`. */
  version: number;
  /** The blocks in table order. A document is written as KV3 v4, unless it was read from v5 or needs it. */
  blocks: readonly { kind: string; content: Kv3Document | Uint8Array }[];
  /** Bytes to follow the last block. Writing them needs `keepTail`. */
  tail?: Uint8Array | undefined;
  /** The name given in errors. */
  file?: string | undefined;
}

/**
 * Reads a compiled resource's header and block table, and decodes no block. Throws a {@link FormatError} for damaged
 * input, with the code `uncompiled` for a source file under a compiled name.
 */
export function readResource(bytes: Uint8Array, { file }: { file?: string | undefined } = {}): Resource {
  const { version, rows, end } = readBlockTable(bytes, file);
  const slots = rows.map((row, index) => {
    const content = new BlockContent(bytes.subarray(row.offset, row.offset + row.size), file);
    return { content, block: { index, ...row, isKv3: content.isKv3, edited: false } };
  });
  const originalBlocks = slots.map(({ block }) => block);
  return new BlockList({ file, version, tail: bytes.subarray(end), originalBlocks }, slots, bytes);
}

/** Makes a new resource from its blocks. Pass it to `writeResource` for its bytes. */
export function createResource({ version, blocks, tail = new Uint8Array(), file }: ResourceParts): Resource {
  const slots = blocks.map(({ kind, content }, index) => editedSlot({ index, kind, file }, content));
  return new BlockList({ file, version, tail, originalBlocks: [] }, slots);
}

/**
 * `FLCI` gives a source position for each value of `DATA`, in order, so it is wrong once one is added or removed. The
 * game loads a table without it. Only tables have one, and nothing in them refers to a block by its position.
 */
export function withoutStaleSourceMap(resource: Resource): Resource {
  return resource instanceof BlockList ? resource.withoutStaleSourceMap() : resource;
}

interface Slot {
  readonly block: ResourceBlock;
  readonly content: BlockContent;
}

function editedSlot(
  { index, kind, file }: { index: number; kind: string; file: string | undefined },
  given: Kv3Document | Uint8Array,
  replaced?: BlockContent,
): Slot {
  if (!isBlockKind(kind)) {
    throw new FormatError("invalid-block-kind", { file, reason: `"${kind}" is not four ASCII characters` });
  }
  const content = new BlockContent(given, file, replaced);
  const size = isBytes(given) ? { size: given.length } : {};
  return { content, block: { index, kind, isKv3: content.isKv3, edited: true, ...size } };
}

class BlockList implements Resource {
  readonly file: string | undefined;
  readonly version: number;
  readonly blocks: readonly ResourceBlock[];
  readonly tail: Uint8Array;
  readonly originalBytes: Uint8Array | undefined;
  readonly originalBlocks: Resource["originalBlocks"];
  readonly #slots: readonly Slot[];
  #references: readonly ResourceReference[] | undefined;

  constructor(
    base: Pick<Resource, "file" | "version" | "tail" | "originalBlocks">,
    slots: readonly Slot[],
    originalBytes?: Uint8Array,
  ) {
    this.file = base.file;
    this.version = base.version;
    this.blocks = slots.map((slot) => slot.block);
    this.tail = base.tail;
    this.originalBytes = originalBytes;
    this.originalBlocks = base.originalBlocks;
    this.#slots = slots;
  }

  has(selector: BlockSelector) {
    return this.#find(selector) !== undefined;
  }

  block(selector: BlockSelector) {
    const { block, content } = this.#require(selector);
    return inBlock(this.file, block, () => content.bytes());
  }

  kv3(selector: BlockSelector) {
    const { block, content } = this.#require(selector);
    return inBlock(this.file, block, () => content.document());
  }

  references() {
    this.#references ??= this.#inReferences(decodeReferences);
    return this.#references;
  }

  withBlock(selector: BlockSelector, content: Kv3Document | Uint8Array): Resource {
    const old = typeof selector === "number" ? this.#require(selector) : this.#find(selector);
    if (old?.content.is(content)) return this;
    const { index = this.#slots.length, kind = String(selector) } = old?.block ?? {};
    const slot = editedSlot({ index, kind, file: this.file }, content, old?.content);
    return new BlockList(this, this.#slots.toSpliced(index, 1, slot));
  }

  withReferences(paths: Iterable<string>): Resource {
    const block = this.#inReferences((bytes) => appendReferences(bytes, paths));
    return block ? this.withBlock("RERL", block) : this;
  }

  withoutStaleSourceMap(): Resource {
    const map = this.#find("FLCI");
    if (!map || map.block.edited || !this.#find("DATA")?.content.isReshaped) return this;
    const kept = this.#slots.filter((slot) => slot !== map);
    return new BlockList(
      this,
      kept.map(({ block, content }, index) => ({ content, block: { ...block, index } })),
    );
  }

  withoutReferences(paths: Iterable<string>): Resource {
    const block = this.#inReferences((bytes) => removeReferences(bytes, paths));
    return block ? this.withBlock("RERL", block) : this;
  }

  #inReferences<T>(work: (bytes: Uint8Array) => T): T {
    const slot = this.#find("RERL");
    return inBlock(this.file, slot?.block ?? { kind: "RERL" }, () => work(slot?.content.bytes() ?? new Uint8Array()));
  }

  #find(selector: BlockSelector): Slot | undefined {
    return typeof selector === "number"
      ? this.#slots[selector]
      : this.#slots.find(({ block }) => block.kind === selector);
  }

  #require(selector: BlockSelector): Slot {
    const slot = this.#find(selector);
    if (slot) return slot;
    const wanted = typeof selector === "number" ? `block ${selector}` : `${selector} block`;
    const kinds = [...new Set(this.blocks.map(({ kind }) => kind))].slice(0, 16).join(", ");
    const reason = `it has no ${wanted} among its ${this.blocks.length} blocks${kinds && ` (${kinds})`}`;
    throw new FormatError("no-such-block", { file: this.file, reason });
  }
}
