import { FormatError } from "@modmend/binary";
import type { Kv3Document } from "@modmend/kv3";
import { decodeKv3, encodeKv3 } from "@modmend/kv3";
import { isKv3Binary } from "@modmend/kv3/internal";

/** A block as bytes or as a document. Each form is made from the other once, and drafts share the result. */
export class BlockContent {
  readonly #given: Uint8Array | Kv3Document;
  readonly #file: string | undefined;
  #bytes: Uint8Array | undefined;
  #document: Kv3Document | undefined;

  constructor(content: Uint8Array | Kv3Document, file: string | undefined) {
    this.#given = content;
    this.#file = file;
  }

  get isKv3(): boolean {
    return !isBytes(this.#given) || isKv3Binary(this.#given);
  }

  bytes(): Uint8Array {
    this.#bytes ??= isBytes(this.#given) ? this.#given : encodeKv3(this.#given);
    return this.#bytes;
  }

  document(): Kv3Document {
    if (!this.isKv3) throw new FormatError("not-kv3", { reason: "it does not hold binary KV3" });
    this.#document ??= isBytes(this.#given) ? decodeKv3(this.#given, { file: this.#file }) : this.#given;
    return this.#document;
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
