import type { Kv3Path } from "../path.js";
import { isContainer, Kv3Type } from "../wire-types.js";

/**
 * A tape is a tree laid out depth first, four 32-bit words to a value. A position is the index of a value's first word.
 *
 * | Word | Holds |
 * | --- | --- |
 * | 0 | From the lowest byte: type, flag, and for a typed array the type and flag of its items |
 * | 1 | For a member of an object, the string index of its key |
 * | 2, 3 | Boolean or integer: 64 bits. Float32: its bits. Other floats: a float64. String or blob: its index. |
 * | | Container: the number of children, and of words up to the end of the last. So a value can be copied as it is |
 */
export const STRIDE = 4;
export const KEY = 1;
export const LOW = 2;
export const HIGH = 3;

/** The high word of the float64 1.0. */
export const ONE_HIGH = 0x3ff00000;

export interface TapeParts {
  words: Int32Array;
  /** Index 0 is the empty string. A function is called when the first string is needed. */
  strings: readonly string[] | (() => readonly string[]);
  blobs: readonly Uint8Array[];
  file: string | undefined;
}

/** A value on a tape. */
export interface Place {
  readonly tape: Tape;
  readonly at: number;
}

export class Tape {
  readonly words: Int32Array;
  readonly blobs: readonly Uint8Array[];
  readonly file: string | undefined;
  readonly #doubles: Float64Array;
  readonly #floats: Float32Array;
  #strings: TapeParts["strings"];

  constructor({ words, strings, blobs, file }: TapeParts) {
    this.words = words;
    this.blobs = blobs;
    this.file = file;
    this.#doubles = new Float64Array(words.buffer);
    this.#floats = new Float32Array(words.buffer);
    this.#strings = strings;
  }

  get strings(): readonly string[] {
    if (typeof this.#strings === "function") this.#strings = this.#strings();
    return this.#strings;
  }

  head(at: number): number {
    return this.words[at] as number;
  }

  type(at: number): Kv3Type {
    return (this.head(at) & 0xff) as Kv3Type;
  }

  flag(at: number): number {
    return (this.head(at) >> 8) & 0xff;
  }

  low(at: number): number {
    return this.words[at + LOW] as number;
  }

  high(at: number): number {
    return this.words[at + HIGH] as number;
  }

  key(at: number): string {
    return this.strings[this.words[at + KEY] as number] as string;
  }

  string(at: number): string {
    return this.strings[this.low(at)] as string;
  }

  blob(at: number): Uint8Array {
    return this.blobs[this.low(at)] as Uint8Array;
  }

  float(at: number): number {
    return (this.type(at) === Kv3Type.Float32 ? this.#floats[at + LOW] : this.#doubles[at / 2 + 1]) as number;
  }

  /** A bigint only where a number would not be exact. */
  integer(at: number): number | bigint {
    const low = this.low(at);
    const unsigned = this.type(at) === Kv3Type.UInt64;
    if (this.high(at) === low >> 31 && !unsigned) return low;
    const high = unsigned ? this.high(at) >>> 0 : this.high(at);
    const value = high * 2 ** 32 + (low >>> 0);
    return Number.isSafeInteger(value) ? value : (BigInt(high) << 32n) + BigInt(low >>> 0);
  }

  /** The position after a value and everything in it. */
  next(at: number): number {
    const { words } = this;
    return at + (isContainer((words[at] as number) & 0xff) ? (words[at + HIGH] as number) : STRIDE);
  }

  /** The position of the value at a path from the root. */
  find(path: Kv3Path): number | undefined {
    let at = 0;
    for (const step of path) {
      const end = this.next(at);
      const keyed = this.type(at) === Kv3Type.Object;
      at += STRIDE;
      for (let index = 0; at < end && (keyed ? this.key(at) : index) !== step; index++) at = this.next(at);
      if (at >= end) return undefined;
    }
    return at;
  }

  /** The path to a position from the container at `from`. */
  pathTo(target: number, from = 0): Kv3Path {
    const path: (string | number)[] = [];
    for (let parent = from; parent !== target; ) {
      let child = parent + STRIDE;
      let index = 0;
      for (; this.next(child) <= target; index++) child = this.next(child);
      path.push(this.type(parent) === Kv3Type.Object ? this.key(child) : index);
      parent = child;
    }
    return path;
  }
}
