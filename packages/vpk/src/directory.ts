import { normalizePath } from "@modmend/binary";
import { decodeRawText, groupBy } from "@modmend/binary/internal";
import type { EntryRecord, VpkEntry } from "./entry.js";
import { PathHasher } from "./path-hash.js";
import { NONE, RECORD_SIZE, type TreeLayout } from "./scan-tree.js";

const MAX_CHAIN_STEPS = 64;

/** Finds entries in the tree's own bytes. Text is decoded only for the entries that somebody asks about. */
export class Directory {
  readonly count: number;
  readonly #tree: Uint8Array;
  readonly #view: DataView;
  readonly #layout: TreeLayout;
  readonly #runs: readonly { suffix: string; first: number; end: number }[];
  /** Chains of entries by hash, in tree order. Both arrays hold an index plus one, so that 0 ends a chain. */
  readonly #heads: Uint32Array;
  readonly #next: Uint32Array;
  readonly #shift: number;
  readonly #hasher = new PathHasher();
  #folder = { start: -1, prefix: "" };
  #byPath: Map<string, number> | undefined;

  constructor(tree: Uint8Array, layout: TreeLayout) {
    this.count = layout.count;
    this.#tree = tree;
    this.#view = new DataView(tree.buffer, tree.byteOffset, tree.byteLength);
    this.#layout = layout;
    this.#runs = layout.runs.map((run) => ({ ...run, suffix: decodeRawText(run.suffix) }));
    this.#shift = Math.clz32(layout.count | 1);
    this.#heads = new Uint32Array(2 ** (32 - this.#shift));
    this.#next = new Uint32Array(layout.count);
    for (let index = layout.count - 1; index >= 0; index--) {
      const bucket = this.#bucket(layout.hashes[index] ?? 0);
      this.#next[index] = this.#heads[bucket] ?? 0;
      this.#heads[bucket] = index + 1;
    }
  }

  /** The index of the first entry with this path, in any spelling. */
  find(anySpelling: string): number | undefined {
    const path = normalizePath(anySpelling);
    if (this.#byPath) return this.#byPath.get(path);
    const hash = this.#hasher.ofText(path);
    let link = this.#heads[this.#bucket(hash)];
    for (let steps = 0; link; link = this.#next[link - 1]) {
      if (this.#layout.hashes[link - 1] === hash && this.#isAt(link - 1, path)) return link - 1;
      // Only names made to collide give a chain this long, and walking it for each of them would take hours.
      if (++steps > MAX_CHAIN_STEPS) return this.#indexByPath().get(path);
    }
    return undefined;
  }

  record(index: number): EntryRecord {
    const start = this.#layout.recordStarts[index] ?? 0;
    const preloadSize = this.#view.getUint16(start + 4, true);
    return {
      index,
      crc: this.#view.getUint32(start, true),
      size: preloadSize + this.#view.getUint32(start + 12, true),
      preloadSize,
      archiveIndex: this.#view.getUint16(start + 6, true),
      offset: this.#view.getUint32(start + 8, true),
    };
  }

  entry(index: number): VpkEntry {
    const storedPath = this.#storedPath(index);
    return { path: normalizePath(storedPath), storedPath, ...this.record(index) };
  }

  preload({ index, preloadSize }: EntryRecord): Uint8Array {
    const start = (this.#layout.recordStarts[index] ?? 0) + RECORD_SIZE;
    return this.#tree.subarray(start, start + preloadSize);
  }

  /** The distinct paths with an ending such as `.vmdl_c`. */
  pathsEnding(ending: string, most = Number.POSITIVE_INFINITY): string[] {
    const paths = new Set<string>();
    for (const { suffix, first, end } of this.#runs) {
      // A packer may split a name at another dot than the last, or at none.
      const normal = normalizePath(suffix);
      if (!normal.endsWith(ending) && !ending.endsWith(normal)) continue;
      for (let index = first; index < end && paths.size < most; index++) {
        const path = this.#path(index);
        if (path.endsWith(ending)) paths.add(path);
      }
    }
    return [...paths];
  }

  /** The indices of entries that share a path, grouped by path. */
  duplicates(): number[][] {
    const sorted = this.#layout.hashes.slice(0, this.count).sort();
    const repeated = new Set(sorted.filter((hash, index) => hash === sorted[index + 1]));
    const indices = [...sorted.keys()].filter((index) => repeated.has(this.#layout.hashes[index] ?? 0));
    const groups = groupBy(indices, (index) => this.#path(index));
    return [...groups.values()].filter((group) => group.length > 1);
  }

  #bucket(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.#shift;
  }

  #indexByPath(): Map<string, number> {
    this.#byPath = new Map();
    for (let index = this.count - 1; index >= 0; index--) this.#byPath.set(this.#path(index), index);
    return this.#byPath;
  }

  #isAt(index: number, normalPath: string): boolean {
    const stored = this.#storedPath(index);
    return stored === normalPath || normalizePath(stored) === normalPath;
  }

  #path(index: number): string {
    return normalizePath(this.#storedPath(index));
  }

  #storedPath(index: number): string {
    const { folderStarts, nameStarts, recordStarts } = this.#layout;
    const start = folderStarts[index] ?? 0;
    if (start !== this.#folder.start) {
      const folder = decodeRawText(this.#tree.subarray(start, this.#tree.indexOf(0, start)));
      this.#folder = { start, prefix: folder === NONE ? "" : `${folder}/` };
    }
    const name = decodeRawText(this.#tree.subarray(nameStarts[index], (recordStarts[index] ?? 0) - 1));
    return this.#folder.prefix + name + this.#suffix(index);
  }

  #suffix(index: number): string {
    let [low, high] = [0, this.#runs.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (index < (this.#runs[middle]?.end ?? 0)) high = middle;
      else low = middle + 1;
    }
    return this.#runs[low]?.suffix ?? "";
  }
}
