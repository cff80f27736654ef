import { avalanche, type Hash, hashText } from "../hash.js";

/** What a node is, in the low bits of its traits. */
export const LEAF = 0;
export const MAP = 1;
export const LIST = 2;
/** The trait of a leaf that is a number or a switch. */
export const QUANTITY = 4;
/** A branch's traits hold the number of its label from this bit up. */
export const LABEL_SHIFT = 3;
export const KIND_MASK = 3;

/** The words of a node. A branch's slots start at `FIRST`, two words each: the number of a name, and a child. */
export const HI = 0;
export const LO = 1;
export const ROUNDED_HI = 2;
export const ROUNDED_LO = 3;
export const LEAVES = 4;
export const TRAITS = 5;
export const SIZE = 6;
export const FIRST = 7;

/** Stands for a node or a name that is not there. */
export const NONE = -1;

const KEY_SEED = 1;
const MOST_LEAVES = 2 ** 31 - 1;
const MOST_SCANNED = 200;

/**
 * The nodes of any number of fingerprints, in one typed array. A node is its offset there, and is never changed. Equal
 * nodes are stored once, so versions and copies of a table share all but their differences, and the collector has none
 * of them to trace.
 */
export class Forest {
  /** Replaced when it grows, so do not hold it while adding a node. */
  words: Int32Array;
  /** How many words are in use. No node is at 0. */
  length = 1;
  /** Member names and labels. The empty one is first, and is the name of every entry of a list. */
  readonly names: string[] = [];
  /** The slots of the branches that are being built. */
  private open: Int32Array;
  /** Where the next branch's slots will start. */
  mark = 0;

  private readonly numbers = new Map<string, number>();
  /** Two words for each name. */
  private nameHashes: Int32Array;
  /** For each name, where {@link pushAll} last put it. */
  private readonly lastPushed: number[] = [];
  /** Pairs of a quick hash and a node, at most half full. */
  private table: Int32Array;
  private count = 0;
  private readonly indexes = new Map<number, Int32Array>();
  /** Random, so that no file can be made whose nodes all fall in one place. No result depends on it. */
  private readonly multiplier = (Math.random() * 2 ** 32) | 1;

  /** `room` is a number of words, and a power of two. */
  constructor(room: number) {
    this.words = new Int32Array(room);
    this.open = new Int32Array(room >> 4);
    this.nameHashes = new Int32Array(room >> 4);
    this.table = new Int32Array(room >> 3);
    this.name("");
  }

  /** The number of a name, which it is given if it has none. */
  name(name: string): number {
    return this.numbers.get(name) ?? this.addName(name);
  }

  /** The position of a name among a map's members, or {@link NONE}. */
  positionOf(map: number, name: string): number {
    const number = this.numbers.get(name);
    return number === undefined ? NONE : this.find(map, number, 0);
  }

  /** The same by the name's number, trying first where it is expected. */
  find(map: number, name: number, expected: number): number {
    const { words } = this;
    const size = words[map + SIZE] as number;
    const first = map + FIRST;
    const near = Math.min(size, expected + (size > MOST_SCANNED ? 4 : size));
    for (let position = expected; position < near; position++)
      if (words[first + position * 2] === name) return position;
    if (size > MOST_SCANNED) {
      const index = this.indexes.get(map) ?? this.makeIndex(map);
      return (index[this.placeIn(index, first, name)] as number) - 1;
    }
    for (let position = 0; position < expected && position < size; position++)
      if (words[first + position * 2] === name) return position;
    return NONE;
  }

  leaf(exact: Hash, rounded: Hash, traits: number): number {
    const node = this.reserve(FIRST);
    const { words } = this;
    words[node + HI] = exact.hi;
    words[node + LO] = exact.lo;
    words[node + ROUNDED_HI] = rounded.hi;
    words[node + ROUNDED_LO] = rounded.lo;
    words[node + LEAVES] = 1;
    words[node + TRAITS] = traits;
    words[node + SIZE] = 0;
    const { multiplier } = this;
    const quick = Math.imul(Math.imul(exact.hi, multiplier) ^ exact.lo, multiplier) ^ rounded.hi;
    return this.share(node, Math.imul(quick ^ (quick >>> 15), multiplier) ^ rounded.lo, HI, FIRST);
  }

  /** Adds a slot to the branch that is being built. */
  push(name: number, child: number): void {
    const { mark } = this;
    const open = this.roomFor(1);
    open[mark] = name;
    open[mark + 1] = child;
    this.mark = mark + 2;
  }

  /** Adds a slot for each child. Without `names` they are entries. A repeated name's last child takes its first slot. */
  pushAll(names: readonly number[] | undefined, children: readonly number[]): void {
    const { lastPushed, mark: start } = this;
    const open = this.roomFor(children.length);
    let mark = start;
    for (let index = 0; index < children.length; index++) {
      const name = names ? (names[index] as number) : 0;
      const earlier = names ? (lastPushed[name] as number) : NONE;
      const slot = earlier >= start && earlier < mark && open[earlier] === name ? earlier : mark;
      open[slot] = name;
      open[slot + 1] = children[index] as number;
      lastPushed[name] = slot;
      if (slot === mark) mark += 2;
    }
    this.mark = mark;
  }

  /** Adds some of another branch's slots. */
  pushSlots(branch: number, position: number, count: number): void {
    const end = this.mark + count * 2;
    const open = this.roomFor(count);
    const { words } = this;
    for (let to = this.mark, from = branch + FIRST + position * 2; to < end; to++, from++)
      open[to] = words[from] as number;
    this.mark = end;
  }

  /** Gives another child to the slot that was pushed at `mark`. With {@link NONE} the slot is left out. */
  replace(mark: number, child: number): void {
    this.open[mark + 1] = child;
  }

  /** Makes a branch of the slots that were pushed since {@link mark} was `start`. */
  branch(traits: number, start: number): number {
    const { open, mark, multiplier } = this;
    const node = this.reserve(FIRST + mark - start);
    const { words } = this;
    let quick = Math.imul(traits, multiplier);
    let end = node + FIRST;
    for (let from = start; from < mark; from += 2) {
      const name = open[from] as number;
      const child = open[from + 1] as number;
      if (child === NONE) continue;
      words[end++] = name;
      words[end++] = child;
      quick = Math.imul(Math.imul(quick ^ (quick >>> 15) ^ name, multiplier) + child, multiplier);
    }
    this.mark = start;
    words[node + TRAITS] = traits;
    words[node + SIZE] = (end - node - FIRST) >> 1;
    const shared = this.share(node, quick, TRAITS, end - node);
    if (shared === node) this.hash(node);
    return shared;
  }

  /** Keeps the node that was just written, unless an earlier one has the same words from `start` to `end`. */
  private share(node: number, quick: number, start: number, end: number): number {
    const { words, table } = this;
    const mask = table.length - 2;
    let place = (Math.imul(quick, this.multiplier) >>> Math.clz32(mask)) & mask;
    for (; table[place + 1] !== 0; place = (place + 2) & mask) {
      if (table[place] !== quick) continue;
      const twin = table[place + 1] as number;
      let offset = start;
      while (offset < end && words[twin + offset] === words[node + offset]) offset++;
      if (offset === end) return twin;
    }
    table[place] = quick;
    table[place + 1] = node;
    this.length = node + end;
    if (++this.count * 4 > mask) this.growTable();
    return node;
  }

  /** Stored history depends on every constant here. */
  private hash(node: number): void {
    const { words, nameHashes } = this;
    const traits = words[node + TRAITS] as number;
    const size = words[node + SIZE] as number;
    const isMap = (traits & KIND_MASK) === MAP;
    const seed = isMap ? 2 : 3;
    let hi = traits >> LABEL_SHIFT ? hashText(this.names[traits >> LABEL_SHIFT] as string, seed).hi : seed;
    let lo = size;
    let roundedHi = hi;
    let roundedLo = lo;
    let leaves = 0;
    for (let index = 1, slot = node + FIRST; index <= size; index++, slot += 2) {
      const name = (words[slot] as number) * 2;
      const child = words[slot + 1] as number;
      const keyHi = isMap ? (nameHashes[name] as number) : Math.imul(index, 0x9e3779b1);
      const keyLo = isMap ? (nameHashes[name + 1] as number) : Math.imul(index, 0x7feb352d);
      let mixedHi = 0;
      let mixedLo = 0;
      // The exact hash and then the rounded one, which is mostly the same.
      for (let at = child + HI; ; at += 2) {
        const childLo = (words[at + 1] as number) ^ keyLo;
        // A sum of mixed pairs, so that the order of a map's members does not count.
        mixedHi = avalanche((((words[at] as number) ^ keyHi) + avalanche(childLo)) | 0);
        mixedLo = avalanche((childLo + mixedHi) | 0);
        if (at > child) break;
        hi = (hi + mixedHi) | 0;
        lo = (lo + mixedLo) | 0;
        if (words[at] === words[at + 2] && words[at + 1] === words[at + 3]) break;
      }
      roundedHi = (roundedHi + mixedHi) | 0;
      roundedLo = (roundedLo + mixedLo) | 0;
      leaves += words[child + LEAVES] as number;
    }
    words[node + HI] = hi;
    words[node + LO] = lo;
    words[node + ROUNDED_HI] = roundedHi;
    words[node + ROUNDED_LO] = roundedLo;
    words[node + LEAVES] = Math.min(leaves || 1, MOST_LEAVES);
  }

  private roomFor(slots: number): Int32Array {
    const end = this.mark + slots * 2;
    if (end > this.open.length) this.open = grown(this.open, end * 2);
    return this.open;
  }

  private reserve(size: number): number {
    const end = this.length + size;
    if (end > this.words.length) this.words = grown(this.words, end * 2);
    return this.length;
  }

  private growTable(): void {
    const old = this.table;
    const table = new Int32Array(old.length * 2);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let place = (Math.imul(old[from] as number, this.multiplier) >>> Math.clz32(mask)) & mask;
      while (table[place + 1] !== 0) place = (place + 2) & mask;
      table[place] = old[from] as number;
      table[place + 1] = old[from + 1] as number;
    }
    this.table = table;
  }

  private addName(given: string): number {
    // A part of a file's text would keep all of that text alive.
    const name = ` ${given}`.slice(1);
    const number = this.names.push(name) - 1;
    this.numbers.set(name, number);
    this.lastPushed.push(NONE);
    if (number * 2 === this.nameHashes.length) this.nameHashes = grown(this.nameHashes, number * 4);
    const { hi, lo } = hashText(name, KEY_SEED);
    this.nameHashes[number * 2] = hi;
    this.nameHashes[number * 2 + 1] = lo;
    return number;
  }

  /** Each place holds a position plus one. */
  private makeIndex(map: number): Int32Array {
    const size = this.words[map + SIZE] as number;
    const index = new Int32Array(2 << (32 - Math.clz32(size)));
    for (let position = 0; position < size; position++) {
      index[this.placeIn(index, map + FIRST, this.words[map + FIRST + position * 2] as number)] = position + 1;
    }
    this.indexes.set(map, index);
    return index;
  }

  private placeIn(index: Int32Array, first: number, name: number): number {
    const mask = index.length - 1;
    let place = Math.imul(name, this.multiplier) >>> Math.clz32(mask);
    while (index[place] !== 0 && this.words[first + (index[place] as number) * 2 - 2] !== name)
      place = (place + 1) & mask;
    return place;
  }
}

function grown(array: Int32Array, length: number) {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}
