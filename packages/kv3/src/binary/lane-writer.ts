import { checkLimit, FormatError } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { formatKv3Path } from "../path.js";
import { KEY, type Place, STRIDE, type Tape } from "../tape/tape.js";
import { Kv3Type, lowerType } from "../wire-types.js";

/** A tree sorted into the lanes of v4. */
export interface WrittenLanes {
  l1: Uint8Array;
  l2: Uint16Array;
  l4: Int32Array;
  /** Two words to an item. */
  l8: Int32Array;
  types: Uint8Array;
  strings: string[];
  blobs: Uint8Array[];
  objects: number;
  arrays: number;
}

/** A zero byte would end the string, and a lone surrogate that stands for no raw byte has no UTF-8 form. */
const UNWRITABLE = /[\0\ud800-\udc7f\udd00-\udfff]/u;

export function writeLanes(place: Place, file: string | undefined): WrittenLanes {
  return new LaneWriter(place, file).finish();
}

class LaneWriter {
  readonly #tape: Tape;
  readonly #root: number;
  readonly #file: string | undefined;
  /** Each lane is allocated for the worst case, and cut to what was used. */
  readonly #out: WrittenLanes;
  #l1 = 0;
  #l2 = 0;
  /** The first item is the number of strings. */
  #l4 = 1;
  #l8 = 0;
  #types = 0;
  /** For each string of the tape, its index in the output plus 2. 0 is a string not met yet. */
  readonly #stringIds: Int32Array;
  readonly #idsByText = new Map([["", 1]]);

  constructor({ tape, at }: Place, file: string | undefined) {
    this.#tape = tape;
    this.#root = at;
    this.#file = file;
    this.#stringIds = new Int32Array(tape.strings.length);
    const values = (tape.next(at) - at) / STRIDE;
    this.#out = {
      l1: new Uint8Array(values),
      l2: new Uint16Array(values),
      l4: new Int32Array(values * 2 + 1),
      l8: new Int32Array(values * 2),
      types: new Uint8Array(values * 4),
      strings: [],
      blobs: [],
      objects: 0,
      arrays: 0,
    };
  }

  finish(): WrittenLanes {
    this.#tag(this.#tape.head(this.#root));
    this.#value(this.#root, 1);
    const out = this.#out;
    out.l4[0] = out.strings.length;
    checkLimit("objects and arrays", out.objects + out.arrays, KV3_LIMITS.containers, { file: this.#file });
    checkLimit("strings", out.strings.length, KV3_LIMITS.strings, { file: this.#file });
    return {
      ...out,
      l1: out.l1.subarray(0, this.#l1),
      l2: out.l2.subarray(0, this.#l2),
      l4: out.l4.subarray(0, this.#l4),
      l8: out.l8.subarray(0, this.#l8),
      types: out.types.subarray(0, this.#types),
    };
  }

  #tag(head: number): void {
    const { types } = this.#out;
    const flag = (head >> 8) & 0xff;
    types[this.#types++] = lowerType(head & 0xff) | (flag === 0 ? 0 : 0x80);
    if (flag !== 0) types[this.#types++] = flag;
  }

  /** Writes a value without its tag, and returns the position after it. */
  #value(at: number, depth: number): number {
    const tape = this.#tape;
    const out = this.#out;
    // Literal cases let the engine jump straight to one. Kv3Type names them.
    switch (tape.type(at)) {
      case 6:
        out.l4[this.#l4++] = this.#stringId(tape.low(at), at);
        break;
      case 8:
      case 9:
      case 10:
      case 24:
      case 25:
        return this.#container(at, depth);
      case 11:
      case 12:
      case 19:
      case 26:
      case 27:
        out.l4[this.#l4++] = tape.low(at);
        break;
      case 3:
      case 4:
      case 5:
        out.l8[this.#l8++] = tape.low(at);
        out.l8[this.#l8++] = tape.high(at);
        break;
      case 2:
      case 22:
      case 23:
        out.l1[this.#l1++] = tape.low(at);
        break;
      case 20:
      case 21:
        out.l2[this.#l2++] = tape.low(at);
        break;
      case 7:
        out.blobs.push(tape.blob(at));
    }
    return at + STRIDE;
  }

  #container(at: number, depth: number): number {
    if (depth > KV3_LIMITS.depth)
      checkLimit("or more levels of nesting", depth, KV3_LIMITS.depth, { file: this.#file });
    const tape = this.#tape;
    const out = this.#out;
    const type = lowerType(tape.type(at));
    const isObject = type === Kv3Type.Object;
    const isTyped = !isObject && type !== Kv3Type.Array;
    if (isObject) out.objects++;
    else out.arrays++;
    if (type === Kv3Type.ShortTypedArray) out.l1[this.#l1++] = tape.low(at);
    else out.l4[this.#l4++] = tape.low(at);
    if (isTyped) this.#tag(tape.head(at) >> 16);
    const end = tape.high(at);
    for (let child = at + STRIDE; child < end; child = this.#value(child, depth + 1)) {
      if (isObject) out.l4[this.#l4++] = this.#stringId(tape.words[child + KEY] as number, child);
      if (!isTyped) this.#tag(tape.head(child));
    }
    return end;
  }

  /** Strings are numbered in order of first use. The empty string is -1. */
  #stringId(index: number, at: number): number {
    return (this.#stringIds[index] || this.#addString(index, at)) - 2;
  }

  #addString(index: number, at: number): number {
    const text = this.#tape.strings[index] as string;
    if (UNWRITABLE.test(text)) {
      const path = formatKv3Path(this.#tape.pathTo(at, this.#root));
      const reason = `${path} holds a zero byte or half of a surrogate pair, which binary KV3 cannot store`;
      throw new FormatError("unwritable-string", { file: this.#file, reason });
    }
    const id = this.#idsByText.get(text) ?? this.#out.strings.push(text) + 1;
    this.#idsByText.set(text, id);
    this.#stringIds[index] = id;
    return id;
  }
}
