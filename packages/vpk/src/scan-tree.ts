import { checkLimit, concatBytes, FormatError } from "@modmend/binary";
import { VPK_LIMITS } from "./limits.js";
import { hashByte, hashBytes, suffixTerms } from "./path-hash.js";

export const RECORD_SIZE = 18;
export const RECORD_END = 0xffff;
/** The folder or extension that stands for none. */
export const NONE = " ";

/** Where each entry lies in the tree. Scanning makes no string and no object per entry. */
export interface TreeLayout {
  readonly count: number;
  readonly nameStarts: Uint32Array;
  readonly recordStarts: Uint32Array;
  readonly folderStarts: Uint32Array;
  readonly hashes: Int32Array;
  /** Runs of entries that share an extension. The suffix has its dot, and is empty when there is no extension. */
  readonly runs: readonly { readonly suffix: Uint8Array; readonly first: number; readonly end: number }[];
}

export class TreeScanner implements TreeLayout {
  count = 0;
  readonly nameStarts: Uint32Array;
  readonly recordStarts: Uint32Array;
  readonly folderStarts: Uint32Array;
  readonly hashes: Int32Array;
  readonly runs: { suffix: Uint8Array; first: number; end: number }[] = [];
  readonly #tree: Uint8Array;
  readonly #place: { file: string | undefined; offset: number };
  #position = 0;
  #pathBytes = 0;

  constructor(tree: Uint8Array, place: { file: string | undefined; offset: number }) {
    this.#tree = tree;
    this.#place = place;
    const capacity = Math.min(Math.floor(tree.length / (RECORD_SIZE + 2)), VPK_LIMITS.entries);
    this.nameStarts = new Uint32Array(capacity);
    this.recordStarts = new Uint32Array(capacity);
    this.folderStarts = new Uint32Array(capacity);
    this.hashes = new Int32Array(capacity);
  }

  scan(): TreeLayout {
    for (let extension = this.#string(); extension.length > 0; extension = this.#string()) {
      const suffix = isNone(extension) ? new Uint8Array() : concatBytes([Uint8Array.of(0x2e), extension]);
      const first = this.count;
      this.#scanFolders(suffix);
      if (this.count > first) this.runs.push({ suffix, first, end: this.count });
      checkLimit("extensions", this.runs.length, VPK_LIMITS.entries / 10, this.#place);
    }
    return this;
  }

  #scanFolders(suffix: Uint8Array): void {
    const { scale, offset } = suffixTerms(suffix);
    for (;;) {
      const folderStart = this.#position;
      const folder = this.#string();
      if (folder.length === 0) return;
      const first = this.count;
      this.#scanNames(isNone(folder) ? 0 : hashBytes(folder), scale, offset, folder.length + 1 + suffix.length);
      this.folderStarts.fill(folderStart, first, this.count);
      checkLimit("bytes of paths", this.#pathBytes, VPK_LIMITS.totalPathBytes, this.#place);
    }
  }

  #scanNames(folderHash: number, scale: number, offset: number, sharedLength: number): void {
    const tree = this.#tree;
    let position = this.#position;
    while (tree[position] !== 0) {
      const nameStart = position;
      let hash = folderHash;
      for (let byte = tree[position++] ?? 0; byte !== 0; byte = tree[position++] ?? 0) hash = hashByte(hash, byte);
      if (position + RECORD_SIZE > tree.length) throw this.#unfinished(nameStart);
      if (tree[position + 16] !== 0xff || tree[position + 17] !== 0xff) {
        throw this.#malformed(position + 16, "an entry in its list of files does not end with FF FF");
      }
      const pathLength = sharedLength + position - 1 - nameStart;
      checkLimit("bytes in one path", pathLength, VPK_LIMITS.pathBytes, this.#place);
      checkLimit("or more entries", this.count + 1, VPK_LIMITS.entries, this.#place);
      this.#pathBytes += pathLength;
      this.nameStarts[this.count] = nameStart;
      this.recordStarts[this.count] = position;
      this.hashes[this.count++] = Math.imul(hash, scale) + offset;
      const preloadSize = (tree[position + 4] ?? 0) | ((tree[position + 5] ?? 0) << 8);
      position += RECORD_SIZE + preloadSize;
    }
    this.#position = position + 1;
  }

  #string(): Uint8Array {
    const start = this.#position;
    const end = this.#tree.indexOf(0, start);
    if (end < 0) throw this.#unfinished(start);
    checkLimit("bytes in one path", end - start, VPK_LIMITS.pathBytes, this.#place);
    this.#position = end + 1;
    return this.#tree.subarray(start, end);
  }

  #unfinished(position: number): FormatError {
    return this.#malformed(position, `its list of files runs past the ${this.#tree.length} bytes declared for it`);
  }

  #malformed(position: number, fault: string): FormatError {
    const { file, offset } = this.#place;
    const reason = `${fault}, so the archive is damaged. Download or pack it again`;
    return new FormatError("malformed-tree", { file, offset: offset + position, reason });
  }
}

function isNone(text: Uint8Array): boolean {
  return text.length === 1 && text[0] === NONE.charCodeAt(0);
}
