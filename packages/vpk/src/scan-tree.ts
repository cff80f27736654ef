import { checkLimit, FormatError } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { VPK_LIMITS } from "./limits.js";
import { hashPart, isPlainExtension, NameHasher, PathHasher } from "./path-hash.js";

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

/** What the names of one list share. */
interface NameList {
  readonly folder: Uint8Array;
  readonly folderStart: number;
  readonly suffix: Uint8Array;
  readonly isPlain: boolean;
  readonly partsHash: number;
}

export class TreeScanner implements TreeLayout {
  count = 0;
  readonly nameStarts: Uint32Array;
  readonly recordStarts: Uint32Array;
  readonly folderStarts: Uint32Array;
  readonly hashes: Int32Array;
  readonly runs: { suffix: Uint8Array; first: number; end: number }[] = [];
  readonly #tree: Uint8Array;
  readonly #view: DataView;
  readonly #names: NameHasher;
  readonly #paths = new PathHasher();
  readonly #place: { file: string | undefined; offset: number };
  #position = 0;
  #folders = 0;
  #pathBytes = 0;

  constructor(tree: Uint8Array, place: { file: string | undefined; offset: number }) {
    this.#tree = tree;
    this.#view = new DataView(tree.buffer, tree.byteOffset, tree.byteLength);
    this.#names = new NameHasher(tree);
    this.#place = place;
    const capacity = Math.min(Math.floor(tree.length / (RECORD_SIZE + 2)), VPK_LIMITS.entries);
    this.nameStarts = new Uint32Array(capacity);
    this.recordStarts = new Uint32Array(capacity);
    this.folderStarts = new Uint32Array(capacity);
    this.hashes = new Int32Array(capacity);
  }

  scan(): TreeLayout {
    let extensions = 0;
    for (let extension = this.#string(); extension.length > 0; extension = this.#string()) {
      checkLimit("or more extensions", ++extensions, VPK_LIMITS.extensions, this.#place);
      const suffix = isNone(extension) ? new Uint8Array() : concatBytes([Uint8Array.of(0x2e), extension]);
      const first = this.count;
      this.#scanFolders(suffix);
      if (this.count > first) this.runs.push({ suffix, first, end: this.count });
    }
    return this;
  }

  #scanFolders(suffix: Uint8Array): void {
    const extension = suffix.subarray(1);
    const isPlain = suffix.length > 0 && isPlainExtension(extension);
    const extensionHash = hashPart(extension, 0, extension.length);
    for (;;) {
      const folderStart = this.#position;
      const stored = this.#string();
      if (stored.length === 0) return;
      checkLimit("or more folders", ++this.#folders, VPK_LIMITS.entries, this.#place);
      const folder = isNone(stored) ? stored.subarray(1) : stored;
      this.#scanNames({
        folder,
        folderStart,
        suffix,
        isPlain,
        partsHash: hashPart(folder, 0, folder.length, extensionHash),
      });
    }
  }

  #scanNames({ folder, folderStart, suffix, isPlain, partsHash }: NameList): void {
    const tree = this.#tree;
    const view = this.#view;
    const names = this.#names;
    const sharedLength = folder.length + 1 + suffix.length;
    let start = this.#position;
    while (tree[start] !== 0) {
      const end = names.scan(start, partsHash);
      const record = end + 1;
      if (end < 0 || record + RECORD_SIZE > tree.length) throw this.#unfinished(start);
      if (view.getUint16(record + 16) !== RECORD_END) {
        throw this.#malformed(record + 16, "an entry in its list of files does not end with FF FF");
      }
      const index = this.#count(sharedLength + end - start);
      this.folderStarts[index] = folderStart;
      this.nameStarts[index] = start;
      this.recordStarts[index] = record;
      // Where the packer split the path elsewhere than a look-up will, the parts are joined first.
      this.hashes[index] =
        isPlain && !names.hasSeparator
          ? names.hash
          : this.#paths.ofBytes(concatBytes([folder, Uint8Array.of(0x2f), tree.subarray(start, end), suffix]));
      start = record + RECORD_SIZE + view.getUint16(record + 4, true);
    }
    this.#position = start + 1;
  }

  #count(pathLength: number): number {
    this.#pathBytes += pathLength;
    const { pathBytes, entries, totalPathBytes } = VPK_LIMITS;
    // Three calls for each entry would be a fifth of the time that the game's archive takes to open.
    if (pathLength > pathBytes || this.count >= entries || this.#pathBytes > totalPathBytes) {
      checkLimit("bytes in one path", pathLength, pathBytes, this.#place);
      checkLimit("or more entries", this.count + 1, entries, this.#place);
      checkLimit("or more bytes of paths", this.#pathBytes, totalPathBytes, this.#place);
    }
    return this.count++;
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
