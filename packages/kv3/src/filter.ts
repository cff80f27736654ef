import type { Tape } from "./tape/tape.js";

/** Picks values out of a walk. Each test is made once for all the places where a string occurs. */
export interface Kv3Filter {
  /** Tests the value's key, which is empty for an item of an array. Default: any key passes. */
  key?(key: string): boolean;
  /** Tests a string's text. With it, no other kind of value passes. */
  text?(text: string): boolean;
}

/** Set in every mask that has been worked out. The other bits are the filters that a string passes. */
const KNOWN = 1 << 30;

/** The positions within a value that pass a filter, in order, and then the position after that value. */
export function findHits(tape: Tape, start: number, filters: readonly Kv3Filter[]): number[] {
  const { words, strings } = tape;
  const maskOf = (passes: (filter: Kv3Filter) => boolean | undefined) =>
    filters.reduce((mask, filter, index) => (passes(filter) ? mask | (1 << index) : mask), KNOWN);
  const keyMask = (key: string) => maskOf((filter) => filter.key?.(key) ?? true);
  const notText = maskOf((filter) => !filter.text);
  const keys = new Int32Array(strings.length);
  const texts = new Int32Array(strings.length);
  const textMask = (text: string) => maskOf((filter) => filter.text?.(text) ?? true);
  const hits: number[] = [];
  const end = tape.next(start);
  // This loop sees every value before the engine has optimised much, so it uses literals: 6 is a string.
  for (let at = start; at < end; at += 4) {
    const key = words[at + 1] as number;
    keys[key] ||= keyMask(strings[key] as string);
    if (keys[key] === KNOWN) continue;
    const text = ((words[at] as number) & 0xff) === 6 ? (words[at + 2] as number) : -1;
    if (text >= 0) texts[text] ||= textMask(strings[text] as string);
    if (((keys[key] as number) & (text >= 0 ? (texts[text] as number) : notText)) !== KNOWN) hits.push(at);
  }
  hits.push(end);
  return hits;
}
