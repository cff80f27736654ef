import { checkLimit } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { Kv3Type } from "../wire-types.js";
import { HIGH, KEY, LOW, type Place, STRIDE, Tape, type TapeParts } from "./tape.js";

const MOST_COPIED_SINGLY = 64;

let floatBits: DataView | undefined;

/** Appends values to a new tape. */
export class TapeBuilder {
  /** Replaced when it grows, so do not hold it across an append. */
  words: Int32Array;
  /** The position of the next value. */
  length = 0;
  readonly strings: string[];
  readonly blobs: Uint8Array[];
  readonly #file: string | undefined;
  readonly #stringIndices = new Map<string, number>();
  /** For each tape copied from, its string indices as ours. 0 is a string not met yet. */
  readonly #translations = new Map<Tape, Int32Array>();

  readonly #base: Tape | undefined;
  #containers = 0;

  /** The strings and blobs start as those of `base`, so that copies from there need no translation. */
  constructor(expectedValues: number, file: string | undefined, base?: Tape) {
    this.#base = base;
    this.strings = base ? base.strings.slice() : [""];
    this.blobs = base ? base.blobs.slice() : [];
    this.words = new Int32Array(Math.min(expectedValues, KV3_LIMITS.values) * STRIDE);
    this.#file = file;
  }

  /** Makes room for `count` more values, or refuses when they would pass the limit. */
  reserve(count: number): void {
    const needed = this.length + count * STRIDE;
    if (needed <= this.words.length) return;
    checkLimit("or more values", needed / STRIDE, KV3_LIMITS.values, { file: this.#file });
    const grown = new Int32Array(Math.min(Math.max(needed, this.words.length * 2), KV3_LIMITS.values * STRIDE));
    grown.set(this.words);
    this.words = grown;
  }

  /** Appends one value and returns its position. */
  push(head: number, key: number, low: number, high: number): number {
    const at = this.length;
    if (at === this.words.length) this.reserve(1);
    const { words } = this;
    words[at] = head;
    words[at + KEY] = key;
    words[at + LOW] = low;
    words[at + HIGH] = high;
    this.length = at + STRIDE;
    return at;
  }

  pushInteger(head: number, key: number, value: number | bigint): number {
    if (typeof value === "number") return this.push(head, key, value | 0, Math.floor(value / 2 ** 32));
    return this.push(head, key, Number(BigInt.asIntN(32, value)), Number(BigInt.asIntN(32, value >> 32n)));
  }

  pushFloat(head: number, key: number, value: number): number {
    floatBits ??= new DataView(new ArrayBuffer(8));
    const narrow = (head & 0xff) === Kv3Type.Float32;
    if (narrow) floatBits.setFloat32(0, value, true);
    else floatBits.setFloat64(0, value, true);
    return this.push(head, key, floatBits.getInt32(0, true), narrow ? 0 : floatBits.getInt32(4, true));
  }

  /** Ends the container at a position, after its children. */
  close(at: number): void {
    this.words[at + HIGH] = this.length - at;
    if (++this.#containers <= KV3_LIMITS.containers) return;
    checkLimit("or more objects and arrays", this.#containers, KV3_LIMITS.containers, { file: this.#file });
  }

  intern(text: string): number {
    if (text === "") return 0;
    let index = this.#stringIndices.get(text);
    if (index === undefined) {
      index = this.strings.push(text) - 1;
      this.#stringIndices.set(text, index);
    }
    return index;
  }

  /** Appends a whole subtree of another tape under a new key. */
  copy({ tape, at }: Place, key: number): void {
    const start = this.length;
    this.copyRun(tape, at, tape.next(at));
    this.words[start + KEY] = key;
  }

  /** Appends the values between two positions of another tape, with their keys. */
  copyRun(tape: Tape, from: number, end: number): void {
    this.reserve((end - from) / STRIDE);
    const { words, length: start } = this;
    const source = tape.words;
    // Making a view costs more than copying a few values.
    if (end - from > MOST_COPIED_SINGLY) words.set(source.subarray(from, end), start);
    else for (let at = from; at < end; at++) words[start + at - from] = source[at] as number;
    this.length += end - from;
    if (tape !== this.#base) this.#translateFrom(start, tape);
  }

  #translateFrom(start: number, source: Tape): void {
    const { words, length } = this;
    const known = this.#translationsOf(source);
    for (let at = start; at < length; at += STRIDE) {
      const type = (words[at] as number) & 0xff;
      const key = words[at + KEY] as number;
      const low = words[at + LOW] as number;
      words[at + KEY] = known[key] || this.#translate(source, known, key);
      if (type === Kv3Type.String) words[at + LOW] = known[low] || this.#translate(source, known, low);
      else if (type === Kv3Type.Blob) words[at + LOW] = this.blobs.push(source.blobs[low] as Uint8Array) - 1;
    }
  }

  #translationsOf(source: Tape): Int32Array {
    const known = this.#translations.get(source) ?? new Int32Array(source.strings.length);
    this.#translations.set(source, known);
    return known;
  }

  #translate(source: Tape, known: Int32Array, index: number): number {
    known[index] = this.intern(source.strings[index] as string);
    return known[index];
  }

  finish(strings: TapeParts["strings"] = this.strings): Tape {
    const wasteful = this.words.length > this.length * 2 && this.words.length > 1024;
    const words = wasteful ? this.words.slice(0, this.length) : this.words;
    return new Tape({ words, strings, blobs: this.blobs, file: this.#file });
  }
}
