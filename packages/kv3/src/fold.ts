import { type Kv3Document, rootOf } from "./document.js";
import { type Place, STRIDE, type Tape } from "./tape/tape.js";
import { flatten } from "./tree/flatten.js";
import type { Kv3Value } from "./tree/nodes.js";
import { scalarAt } from "./tree/read-scalar.js";
import type { Kv3Scalar } from "./tree/scalars.js";
import { FLAGS, isContainer, type Kv3Flag, Kv3Type } from "./wire-types.js";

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

class Fold<Key, T> {
  private readonly tape: Tape;
  private readonly start: number;
  private readonly sums: Int32Array;
  /** By string index. `null` is a key that is left out. */
  private readonly keys: (Key | null | undefined)[];
  private readonly texts: (T | undefined)[];
  /** Every other value, by a hash of its words. */
  private readonly seen = new Map<number, { at: number; result: T }>();

  constructor(
    { tape, at }: Place,
    private readonly folder: Kv3Folder<Key, T>,
  ) {
    this.tape = tape;
    this.start = at;
    this.sums = runningSums(tape.words, at, tape.next(at));
    const strings = this.sums.length < tape.strings.length / 8 ? 0 : tape.strings.length;
    this.keys = new Array(strings);
    this.texts = new Array(strings);
  }

  reduce(at: number): T {
    const { tape, sums, start } = this;
    const { words } = tape;
    const head = words[at] as number;
    const isLeaf = !isContainer(head & 0xff);
    const end = isLeaf ? at + STRIDE : tape.high(at);
    const inside = isLeaf
      ? tape.high(at)
      : (sums[(end - start) >> 2] as number) - (sums[((at - start) >> 2) + 1] as number);
    const hash = (Math.imul(Math.imul(tape.low(at), 0x9e3779b1) ^ head, 0x85ebca6b) + inside) | 0;
    const twin = this.seen.get(hash);
    if (twin && areEqual(words, at, end, twin.at)) return twin.result;
    const result = isLeaf ? this.folder.scalar(scalarAt(tape, at)) : this.container(at, end);
    this.seen.set(hash, { at, result });
    return result;
  }

  private container(at: number, end: number): T {
    const { tape, folder, texts } = this;
    const { words } = tape;
    const keys: Key[] | undefined = tape.type(at) === Kv3Type.Object ? [] : undefined;
    const children: T[] = [];
    for (let child = at + STRIDE; child < end; ) {
      const head = words[child] as number;
      const key = keys && this.keyAt(words[child + 1] as number);
      if (key !== null) {
        keys?.push(key as Key);
        const text = words[child + 2] as number;
        if (head === Kv3Type.String) texts[text] ??= folder.scalar(scalarAt(tape, child));
        children.push(head === Kv3Type.String ? (texts[text] as T) : this.reduce(child));
      }
      child = head === Kv3Type.String ? child + STRIDE : tape.next(child);
    }
    const flag = FLAGS[tape.flag(at)];
    // An array that has grown keeps spare room, and its copy does not.
    return keys ? folder.object(keys.slice(), children.slice(), flag) : folder.array(children.slice(), flag);
  }

  private keyAt(index: number): Key | null {
    const known = this.keys[index];
    if (known !== undefined) return known;
    const key = this.folder.key(this.tape.strings[index] as string) ?? null;
    this.keys[index] = key;
    return key;
  }
}

// The two loops below see every value, mostly before the engine has optimised them, so they are kept small and use
// literals: 4 words to a value, and 0x03000700 for the container types.

/** Sums of the hashes of the values so far. The difference of two is a hash of the values between. */
function runningSums(words: Int32Array, start: number, end: number): Int32Array {
  const sums = new Int32Array((end - start) / 4 + 1);
  for (let at = start, index = 1, sum = 0; at < end; at += 4, index++) {
    const head = words[at] as number;
    const high = (0x03000700 >> head) & 1 ? 0 : (words[at + 3] as number);
    const named = Math.imul(head ^ ((words[at + 1] as number) << 8), 0x9e3779b1);
    const hash = Math.imul(named ^ (named >>> 15) ^ (words[at + 2] as number) ^ high, 0x85ebca6b);
    sum = (sum + (hash ^ (hash >>> 13))) | 0;
    sums[index] = sum;
  }
  return sums;
}

/** Compares two values but for their own keys. While the sizes agree, a container's end need not be compared. */
function areEqual(words: Int32Array, start: number, end: number, other: number): boolean {
  for (let a = start, b = other; a < end; a += 4, b += 4) {
    const head = words[a] as number;
    if (head !== words[b] || words[a + 2] !== words[b + 2] || (a > start && words[a + 1] !== words[b + 1]))
      return false;
    if (words[a + 3] !== words[b + 3] && ((0x03000700 >> head) & 1) === 0) return false;
  }
  return true;
}
