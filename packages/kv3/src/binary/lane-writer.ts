import { checkLimit, FormatError } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { formatKv3Path } from "../path.js";
import { type Place, STRIDE } from "../tape/tape.js";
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

/** How many items each lane holds so far, and how many containers there were. */
type Used = Record<"in1" | "in2" | "in4" | "in8" | "tags" | "objects" | "arrays", number>;

/** How the children of a container are written: with keys and tags, with tags, or bare. */
const MEMBERS = 0;
const ITEMS = 1;
const TYPED_ITEMS = 2;

/** The tag that v4 has for each type. */
const V4_TYPES = Uint8Array.from({ length: Kv3Type.UIntOne + 1 }, (_, type) => lowerType(type));

/**
 * This loop sees every value before the engine has optimised it, so it calls little and has literal cases, to which the
 * engine can jump straight. {@link Kv3Type} names them.
 */
export function writeLanes({ tape, at: root }: Place, file: string | undefined): WrittenLanes {
  const { words } = tape;
  const end = tape.next(root);
  const values = (end - root) / STRIDE;
  // Each lane is allocated for the worst case, and cut to what was used.
  const l1 = new Uint8Array(values);
  const l2 = new Uint16Array(values);
  const l4 = new Int32Array(values * 2 + 1);
  const l8 = new Int32Array(values * 2);
  const types = new Uint8Array(values * 4);
  // The first item of `l4` is the number of strings.
  const used: Used = { in1: 0, in2: 0, in4: 1, in8: 0, tags: 0, objects: 0, arrays: 0 };
  const table = new StringTable({ tape, at: root }, file);
  const { ids } = table;
  const blobs: Uint8Array[] = [];
  /** For each container that is open, the end and the form of the one around it. */
  const outer: number[] = [];
  let form = ITEMS;
  for (let at = root, formEnd = end; at < end; at += 4) {
    while (at === formEnd) {
      form = outer.pop() as number;
      formEnd = outer.pop() as number;
    }
    const head = words[at] as number;
    const key = words[at + 1] as number;
    const low = words[at + 2] as number;
    const type = V4_TYPES[head & 0xff] as number;
    if (form === MEMBERS) l4[used.in4++] = (ids[key] || table.add(key, at)) - 2;
    if (form !== TYPED_ITEMS) used.tags = writeTag(types, used.tags, head);
    switch (type) {
      case 6:
        l4[used.in4++] = (ids[low] || table.add(low, at)) - 2;
        break;
      case 8:
      case 9:
      case 10:
      case 24: {
        const depth = outer.push(formEnd, form) / 2;
        if (depth > KV3_LIMITS.depth) checkLimit("or more levels of nesting", depth, KV3_LIMITS.depth, { file });
        formEnd = at + (words[at + 3] as number);
        form = type === 9 ? MEMBERS : type === 8 ? ITEMS : TYPED_ITEMS;
        if (type === 9) used.objects++;
        else used.arrays++;
        if (type === 24) l1[used.in1++] = low;
        else l4[used.in4++] = low;
        if (form === TYPED_ITEMS) used.tags = writeTag(types, used.tags, head >> 16);
        break;
      }
      case 11:
      case 12:
      case 19:
        l4[used.in4++] = low;
        break;
      case 3:
      case 4:
      case 5:
        l8[used.in8++] = low;
        l8[used.in8++] = words[at + 3] as number;
        break;
      case 2:
      case 22:
      case 23:
        l1[used.in1++] = low;
        break;
      case 20:
      case 21:
        l2[used.in2++] = low;
        break;
      case 7:
        blobs.push(tape.blob(at));
    }
  }
  return cut({ l1, l2, l4, l8, types, strings: table.strings, blobs }, used, file);
}

function writeTag(types: Uint8Array, at: number, head: number): number {
  const type = V4_TYPES[head & 0xff] as number;
  const flag = (head >> 8) & 0xff;
  types[at] = flag === 0 ? type : type | 0x80;
  if (flag === 0) return at + 1;
  types[at + 1] = flag;
  return at + 2;
}

function cut(
  { l1, l2, l4, l8, types, strings, blobs }: Omit<WrittenLanes, "objects" | "arrays">,
  used: Used,
  file: string | undefined,
): WrittenLanes {
  checkLimit("objects and arrays", used.objects + used.arrays, KV3_LIMITS.containers, { file });
  checkLimit("strings", strings.length, KV3_LIMITS.strings, { file });
  l4[0] = strings.length;
  return {
    l1: l1.subarray(0, used.in1),
    l2: l2.subarray(0, used.in2),
    l4: l4.subarray(0, used.in4),
    l8: l8.subarray(0, used.in8),
    types: types.subarray(0, used.tags),
    strings,
    blobs,
    objects: used.objects,
    arrays: used.arrays,
  };
}

/** Strings are numbered in order of first use. The empty string is -1. */
class StringTable {
  readonly strings: string[] = [];
  /** For each string of the tape, its number plus 2. 0 is a string not met yet. */
  readonly ids: Int32Array;
  readonly #idsByText = new Map([["", 1]]);

  constructor(
    private readonly root: Place,
    private readonly file: string | undefined,
  ) {
    this.ids = new Int32Array(root.tape.strings.length);
  }

  add(index: number, at: number): number {
    const { tape } = this.root;
    const text = tape.strings[index] as string;
    if (UNWRITABLE.test(text)) {
      const path = formatKv3Path(tape.pathTo(at, this.root.at));
      const reason = `${path} holds a zero byte or half of a surrogate pair, which binary KV3 cannot store`;
      throw new FormatError("unwritable-string", { file: this.file, reason });
    }
    const id = this.#idsByText.get(text) ?? this.strings.push(text) + 1;
    this.#idsByText.set(text, id);
    this.ids[index] = id;
    return id;
  }
}
