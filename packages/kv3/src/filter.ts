import { KEY, LOW, STRIDE, type Tape } from "./tape/tape.js";
import { Kv3Type } from "./wire-types.js";

/** Picks values out of a walk. A test must be pure: it is mostly made once for all the places where a string occurs. */
export interface Kv3Filter {
  /** Tests the value's key, which is empty for an item of an array. Default: any key passes. */
  key?(key: string): boolean;
  /** Tests a string's text. With it, no other kind of value passes. */
  text?(text: string): boolean;
  /** Allows the later places of a text that has passed to be left out, for a walk that only collects the distinct ones. */
  once?: boolean;
}

const MOST_FILTERS = 15;
/** Set in every key's mask that has been worked out. The other bits are the filters that the key passes. */
const KNOWN = 1 << 30;
const MOST_STRINGS_PER_VALUE = 256;

/** The positions within a value that pass a filter, in order, and then the position after that value. */
export function findHits(tape: Tape, start: number, filters: readonly Kv3Filter[]): number[] {
  if (filters.length > MOST_FILTERS) throw new RangeError(`A walk takes at most ${MOST_FILTERS} filters`);
  const { words, strings } = tape;
  const end = tape.next(start);
  // Walking each of many small rows must not cost a table of all the document's strings every time.
  if ((end - start) / STRIDE < strings.length / MOST_STRINGS_PER_VALUE) return testEach(tape, start, end, filters);
  const keys = new Int32Array(strings.length);
  const texts = new Int32Array(strings.length);
  const ofAnyValue = filters.reduce((mask, { text }, index) => (text ? mask : mask | (1 << index)), 0);
  const once = filters.reduce((mask, filter, index) => (filter.once ? mask | (1 << index) : mask), 0);
  const hits: number[] = [];
  for (let at = start; ; at += STRIDE) {
    at = skipMisses(words, at, end, keys, texts, ofAnyValue);
    if (at === end) break;
    const key = words[at + KEY] as number;
    keys[key] ||= keyMask(filters, strings[key] as string);
    const wanted = (keys[key] as number) & ~KNOWN;
    if ((wanted & ofAnyValue) !== 0) hits.push(at);
    else if (wanted !== 0 && tape.type(at) === Kv3Type.String) {
      const text = words[at + LOW] as number;
      const mask = testText(filters, strings[text] as string, texts[text] as number, wanted);
      texts[text] = mask & ~(wanted & once);
      if ((mask & wanted) !== 0) hits.push(at);
    }
  }
  hits.push(end);
  return hits;
}

/**
 * The next position that is not known to fail. This loop sees every value before the engine has optimised much, so it
 * is small and uses literals: 6 is a string, and 15 the most filters.
 */
function skipMisses(
  words: Int32Array,
  from: number,
  end: number,
  keys: Int32Array,
  texts: Int32Array,
  ofAnyValue: number,
) {
  let at = from;
  for (; at < end; at += 4) {
    const mask = keys[words[at + 1] as number] as number;
    if (mask === 0 || (mask & ofAnyValue) !== 0) break;
    const text = ((words[at] as number) & 0xff) === 6 ? (texts[words[at + 2] as number] as number) : -0x8000;
    if (((text | ~(text >> 15)) & mask & 0x7fff) !== 0) break;
  }
  return at;
}

function testEach(tape: Tape, start: number, end: number, filters: readonly Kv3Filter[]): number[] {
  const hits: number[] = [];
  for (let at = start; at < end; at += STRIDE) {
    const passes = (filter: Kv3Filter) =>
      (filter.key?.(tape.key(at)) ?? true) &&
      (!filter.text || (tape.type(at) === Kv3Type.String && filter.text(tape.string(at))));
    if (filters.some(passes)) hits.push(at);
  }
  hits.push(end);
  return hits;
}

function keyMask(filters: readonly Kv3Filter[], key: string): number {
  let mask = KNOWN;
  for (let index = 0; index < filters.length; index++) if (filters[index]?.key?.(key) ?? true) mask |= 1 << index;
  return mask;
}

/** A text's mask has a low bit for each filter that it passes, and a high bit for each that it has been tried on. */
function testText(filters: readonly Kv3Filter[], text: string, mask: number, wanted: number): number {
  const untried = wanted & ~(mask >> MOST_FILTERS);
  let passed = 0;
  for (let index = 0; index < filters.length; index++) {
    if ((untried >> index) & 1 && filters[index]?.text?.(text)) passed |= 1 << index;
  }
  return mask | passed | (wanted << MOST_FILTERS);
}
