import { type Kv3Document, rootOf } from "./document.js";
import type { Place, Tape } from "./tape/tape.js";
import { flatten } from "./tree/flatten.js";
import type { Kv3Value } from "./tree/nodes.js";
import { scalarAt } from "./tree/read-scalar.js";
import type { Kv3Scalar } from "./tree/scalars.js";
import { FLAGS, type Kv3Flag } from "./wire-types.js";

const FEWEST_PLACES = 256;

/** The callbacks of {@link foldKv3}. */
export interface Kv3Folder<Key, T> {
  /** What stands for a key in `object`. A member whose key gives `undefined` is left out. */
  key(key: string): Key | undefined;
  /** The result for a value that has no children. */
  scalar(value: Kv3Scalar): T;
  /** The result for an array, from those of its items. */
  array(items: T[], flag: Kv3Flag | undefined): T;
  /** The result for an object, from those of its members. */
  object(keys: Key[], values: T[], flag: Kv3Flag | undefined): T;
}

/**
 * Reduces a tree to one result, from its leaves up. A key or value that repeats an earlier one mostly takes that one's
 * result with no further call, so the callbacks must be pure. The game's tables repeat most of their branches many times.
 */
export function foldKv3<Key, T>(input: Kv3Value | Kv3Document, folder: Kv3Folder<Key, T>): T {
  const place = flatten(rootOf(input));
  return new Fold(place, folder).reduce(place.at);
}

// A table is folded before the engine has optimised much, so this calls little and uses literals: 4 words to a value,
// 6 for a plain string, 9 for an object, and 0x03000700 with a bit for each type of container.
class Fold<Key, T> {
  private readonly tape: Tape;
  private readonly start: number;
  private readonly sums: Int32Array;
  /** By string index. `null` is a key that is left out. */
  private readonly keys: (Key | null | undefined)[];
  private readonly texts: (T | undefined)[];
  /** For each hash of a value's words, the last value that had it: where it is, and one more than its result's number. */
  private readonly seen: Int32Array;
  private readonly results: T[] = [];

  constructor(
    { tape, at }: Place,
    private readonly folder: Kv3Folder<Key, T>,
  ) {
    this.tape = tape;
    this.start = at;
    this.sums = runningSums(tape.words, at, tape.next(at));
    const strings = this.sums.length < tape.strings.length / 8 ? 0 : tape.strings.length;
    this.keys = new Array(strings).fill(undefined);
    this.texts = new Array(strings).fill(undefined);
    this.seen = new Int32Array(Math.max(FEWEST_PLACES, 1 << (31 - Math.clz32(this.sums.length))));
  }

  reduce(at: number): T {
    const { tape, sums, seen, folder, keys, texts } = this;
    const { words } = tape;
    const head = words[at] as number;
    const low = words[at + 2] as number;
    const isLeaf = ((0x03000700 >> head) & 1) === 0;
    const end = at + (isLeaf ? 4 : (words[at + 3] as number));
    const inside = isLeaf
      ? (words[at + 3] as number)
      : (sums[(end - this.start) >> 2] as number) - (sums[((at - this.start) >> 2) + 1] as number);
    const hash = Math.imul((Math.imul(low, 0x9e3779b1) ^ head) + inside, 0x85ebca6b);
    const place = (hash >>> Math.clz32(seen.length - 1)) & ~1;
    const known = seen[place + 1] as number;
    if (known > 0 && areEqual(words, at, end, seen[place] as number)) return this.results[known - 1] as T;
    let result: T;
    if (isLeaf) result = folder.scalar(scalarAt(tape, at));
    else {
      const isObject = (head & 0xff) === 9;
      const names = new Array<Key>(isObject ? low : 0);
      const children = new Array<T>(low);
      let count = 0;
      for (let child = at + 4; child < end; ) {
        const childHead = words[child] as number;
        const name = words[child + 1] as number;
        if (isObject && keys[name] === undefined) keys[name] = folder.key(tape.strings[name] as string) ?? null;
        if (!isObject || keys[name] !== null) {
          const text = words[child + 2] as number;
          if (isObject) names[count] = keys[name] as Key;
          if (childHead === 6) texts[text] ??= folder.scalar(scalarAt(tape, child));
          children[count++] = childHead === 6 ? (texts[text] as T) : this.reduce(child);
        }
        child += (0x03000700 >> childHead) & 1 ? (words[child + 3] as number) : 4;
      }
      if (count < low) names.length = children.length = count;
      const flag = FLAGS[(head >> 8) & 0xff];
      result = isObject ? folder.object(names, children, flag) : folder.array(children, flag);
    }
    seen[place] = at;
    seen[place + 1] = this.results.push(result);
    return result;
  }
}

/** Sums of the hashes of the values so far. The difference of two is a hash of the values between. */
function runningSums(words: Int32Array, start: number, end: number): Int32Array {
  const sums = new Int32Array((end - start) / 4 + 1);
  for (let at = start, index = 1, sum = 0; at < end; at += 4, index++) {
    const named = Math.imul((words[at] as number) ^ ((words[at + 1] as number) << 8), 0x9e3779b1);
    const hash = Math.imul(named ^ (named >>> 15) ^ (words[at + 2] as number) ^ (words[at + 3] as number), 0x85ebca6b);
    sum = (sum + (hash ^ (hash >>> 13))) | 0;
    sums[index] = sum;
  }
  return sums;
}

/** Compares two values but for their own keys. */
function areEqual(words: Int32Array, start: number, end: number, other: number): boolean {
  if (words[start] !== words[other]) return false;
  for (let a = start + 2, b = other + 2; a < end; a++, b++) if (words[a] !== words[b]) return false;
  return true;
}
