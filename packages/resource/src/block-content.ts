import { FormatError } from "@modmend/binary";
import type { Kv3Document } from "@modmend/kv3";
import { decodeKv3, encodeKv3 } from "@modmend/kv3";
import { isKv3Binary, kv3VersionOf, sameKv3Shape } from "@modmend/kv3/internal";
import { versionToWrite } from "./kv3-version.js";

/** A block as bytes or as a document. Each form is made from the other once, and drafts share the result. */
export class BlockContent {
  /** What the block held before its first edit. */
  readonly original: BlockContent | undefined;
  readonly #given: Uint8Array | Kv3Document;
  readonly #file: string | undefined;
  #bytes: Uint8Array | undefined;
  #document: Kv3Document | undefined;

  constructor(content: Uint8Array | Kv3Document, file: string | undefined, replaced?: BlockContent) {
    this.original = replaced?.original ?? replaced;
    this.#given = content;
    this.#file = file;
  }

  get isKv3(): boolean {
    return !isBytes(this.#given) || isKv3Binary(this.#given);
  }

  get kv3Version(): number | undefined {
    return isBytes(this.#given) ? kv3VersionOf(this.#given) : this.#given.version;
  }

  bytes(): Uint8Array {
    const given = this.#given;
    if (isBytes(given)) return given;
    this.#bytes ??= encodeKv3(given, { version: versionToWrite(given, this.original?.kv3Version) });
    return this.#bytes;
  }

  document(): Kv3Document {
    if (!this.isKv3) throw new FormatError("not-kv3", { reason: "it does not hold binary KV3" });
    this.#document ??= isBytes(this.#given) ? decodeKv3(this.#given, { file: this.#file }) : this.#given;
    return this.#document;
  }

  /** Whether an edit has added, removed or moved a KV3 value. Content that cannot be compared counts as such. */
  get isReshaped(): boolean {
    try {
      return this.original !== undefined && !sameKv3Shape(this.original.document(), this.document());
    } catch (error) {
      if (error instanceof FormatError) return true;
      throw error;
    }
  }

  is(content: Uint8Array | Kv3Document): boolean {
    return content === this.#given || content === this.#document;
  }
}

export function isBytes(content: Uint8Array | Kv3Document): content is Uint8Array {
  return ArrayBuffer.isView(content);
}

/** Runs work on one block, and makes its errors name the file and the block. */
export function inBlock<T>(file: string | undefined, block: { kind: string; offset?: number }, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof FormatError)) throw cause;
    throw new FormatError(cause.code, {
      file,
      offset: block.offset,
      reason: `${block.kind} block: ${cause.reason}`,
      cause,
    });
  }
}
