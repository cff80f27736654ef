import { checkLimit } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { type Place, STRIDE, type Tape } from "../tape/tape.js";
import { Kv3Type, kindOf, lowerType } from "../wire-types.js";
import { StringTable } from "./string-table.js";

/** Payloads, sorted by their width in bytes. */
export interface WrittenLanes {
  l1: Uint8Array;
  l2: Uint16Array;
  l4: Int32Array;
  /** Two words to an item. */
  l8: Int32Array;
}

/** The counts that a header states. The last three are only in v5. */
interface Tallies {
  objects: number;
  arrays: number;
  /** The root, the members of objects, and the items of untyped arrays. */
  taggedValues: number;
  /** All arrays but the auxiliary ones of under 32 items. */
  allocatedArrays: number;
  /** The items of those, where an empty one counts as 1. */
  allocatedItems: number;
}

/** A tree sorted into streams. In v4, `auxiliary` and `objectSizes` are empty. */
export interface WrittenTree extends Tallies {
  main: WrittenLanes;
  auxiliary: WrittenLanes;
  objectSizes: Int32Array;
  types: Uint8Array;
  strings: string[];
  blobs: Uint8Array[];
}

/** How the children of a container are written: with keys and tags, or with tags. A typed array has its items' type. */
const MEMBERS = -1;
const TAGGED_ITEMS = 0;
/** Real files have auxiliary arrays of up to 26 items on one side of this, and from 62 on the other. */
const FEWEST_ALLOCATED_ITEMS = 32;

/** The tag that v4 has for each type. */
const V4_TYPES = Uint8Array.from({ length: Kv3Type.UIntOne + 1 }, (_, type) => lowerType(type));
/** Whether a type is a number, and so belongs in the auxiliary lanes when it is the item of a short array. */
const IS_NUMBER = Array.from(V4_TYPES, (_, type) => ["integer", "float"].includes(kindOf(type)));

/**
 * This loop sees every value before the engine has optimised it, so it calls little and has literal cases, to which the
 * engine can jump straight. {@link Kv3Type} names them.
 */
export function writeLanes({ tape, at: root }: Place, version: 4 | 5, file: string | undefined): WrittenTree {
  const { words } = tape;
  const end = tape.next(root);
  const values = (end - root) / STRIDE;
  const isV5 = version === 5;
  const main = new LaneSet(values);
  const auxiliary = new LaneSet(isV5 ? values : 0);
  const objectSizes = new Int32Array(isV5 ? values : 0);
  const types = new Uint8Array(values * 4);
  // The first 4-byte item is the number of strings.
  const withStringCount = isV5 ? auxiliary : main;
  withStringCount.in4++;
  const tallies: Tallies = { objects: 0, arrays: 0, taggedValues: 0, allocatedArrays: 0, allocatedItems: 0 };
  const table = new StringTable({ tape, at: root }, file);
  const { ids } = table;
  const blobs: Uint8Array[] = [];
  /** For each container that is open, the end and the form of the one around it. */
  const outer: number[] = [];
  let form = TAGGED_ITEMS;
  let lanes = main;
  let tags = 0;
  for (let at = root, formEnd = end; at < end; at += 4) {
    while (at === formEnd) {
      form = outer.pop() as number;
      formEnd = outer.pop() as number;
      lanes = main;
    }
    const head = words[at] as number;
    const key = words[at + 1] as number;
    const low = words[at + 2] as number;
    let type = form;
    if (form === MEMBERS) main.l4[main.in4++] = (ids[key] || table.add(key, at)) - 2;
    if (form <= TAGGED_ITEMS) {
      type = isV5 ? v5Type(head) : (V4_TYPES[head & 0xff] as number);
      tags = writeTag(types, tags, type, (head >> 8) & 0xff);
      tallies.taggedValues++;
    }
    switch (type) {
      case 6:
        lanes.l4[lanes.in4++] = (ids[low] || table.add(low, at)) - 2;
        break;
      case 8:
      case 9:
      case 10:
      case 24:
      case 25: {
        const depth = outer.push(formEnd, form) / 2;
        if (depth > KV3_LIMITS.depth) checkLimit("or more levels of nesting", depth, KV3_LIMITS.depth, { file });
        formEnd = at + (words[at + 3] as number);
        if (type > 10) main.l1[main.in1++] = low;
        else if (type === 9 && isV5) objectSizes[tallies.objects] = low;
        else main.l4[main.in4++] = low;
        if (type > 9) {
          form = isV5 ? v5ItemType(tape, at) : (V4_TYPES[(head >> 16) & 0xff] as number);
          tags = writeTag(types, tags, form, head >> 24);
        } else form = type === 9 ? MEMBERS : TAGGED_ITEMS;
        if (type === 25) lanes = auxiliary;
        countContainer(tallies, type, low);
        break;
      }
      case 11:
      case 12:
      case 19:
        lanes.l4[lanes.in4++] = low;
        break;
      case 3:
      case 4:
      case 5:
        lanes.l8[lanes.in8++] = low;
        lanes.l8[lanes.in8++] = words[at + 3] as number;
        break;
      case 2:
      case 22:
      case 23:
        lanes.l1[lanes.in1++] = low;
        break;
      case 20:
      case 21:
        lanes.l2[lanes.in2++] = low;
        break;
      case 7:
        blobs.push(tape.blob(at));
    }
  }
  const { strings } = table;
  checkLimit("objects and arrays", tallies.objects + tallies.arrays, KV3_LIMITS.containers, { file });
  checkLimit("strings", strings.length, KV3_LIMITS.strings, { file });
  withStringCount.l4[0] = strings.length;
  return {
    ...tallies,
    main: main.used(),
    auxiliary: auxiliary.used(),
    objectSizes: objectSizes.subarray(0, tallies.objects),
    types: types.subarray(0, tags),
    strings,
    blobs,
  };
}

/** In v5, Valve makes every short array of numbers auxiliary, and no other, whatever it was before. */
function v5Type(head: number): number {
  const type = head & 0xff;
  if (type !== 24 && type !== 25) return type;
  return IS_NUMBER[(head >> 16) & 0xff] ? 25 : 24;
}

/** Short arrays that are the items of a typed array share one tag, so they are auxiliary only if all can be. */
function v5ItemType(tape: Tape, at: number): number {
  const type = (tape.head(at) >> 16) & 0xff;
  if (type !== 24 && type !== 25) return type;
  const end = tape.next(at);
  for (let item = at + STRIDE; item < end; item = tape.next(item)) if (v5Type(tape.head(item)) !== 25) return 24;
  return 25;
}

function writeTag(types: Uint8Array, at: number, type: number, flag: number): number {
  types[at] = flag === 0 ? type : type | 0x80;
  if (flag === 0) return at + 1;
  types[at + 1] = flag;
  return at + 2;
}

function countContainer(tallies: Tallies, type: number, size: number): void {
  if (type === Kv3Type.Object) {
    tallies.objects++;
    return;
  }
  tallies.arrays++;
  if (type === Kv3Type.AuxiliaryArray && size < FEWEST_ALLOCATED_ITEMS) return;
  tallies.allocatedArrays++;
  tallies.allocatedItems += Math.max(size, 1);
}

/** Four lanes, each allocated for the worst case, and how many items each holds so far. */
class LaneSet implements WrittenLanes {
  readonly l1: Uint8Array;
  readonly l2: Uint16Array;
  readonly l4: Int32Array;
  readonly l8: Int32Array;
  in1 = 0;
  in2 = 0;
  in4 = 0;
  in8 = 0;

  constructor(values: number) {
    this.l1 = new Uint8Array(values);
    this.l2 = new Uint16Array(values);
    this.l4 = new Int32Array(values * 2 + 1);
    this.l8 = new Int32Array(values * 2);
  }

  used(): WrittenLanes {
    const { l1, l2, l4, l8, in1, in2, in4, in8 } = this;
    return { l1: l1.subarray(0, in1), l2: l2.subarray(0, in2), l4: l4.subarray(0, in4), l8: l8.subarray(0, in8) };
  }
}
