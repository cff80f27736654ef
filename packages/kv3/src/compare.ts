import { equalBytes } from "@modmend/binary/internal";
import { Kv3Document, rootOf } from "./document.js";
import type { Kv3Path } from "./path.js";
import { KEY, type Place, STRIDE, type Tape } from "./tape/tape.js";
import { flatten } from "./tree/flatten.js";
import type { Kv3Value } from "./tree/nodes.js";
import { Kv3Type, kindOf, lowerType } from "./wire-types.js";

/** The first place, depth first, where two trees part. */
export interface Kv3Difference {
  /** The path in the first tree. */
  readonly path: Kv3Path;
  /** What differs there. `size` is a container's number of children, and `encoding` a width or packing. */
  readonly what: "format" | "key" | "kind" | "flag" | "size" | "value" | "encoding";
}

/**
 * Finds the first difference between two values or documents.
 *
 * By `value`, kinds, values, flags and member order count: 1 is not 1.0, 0.0 is not -0.0, and NaN is NaN. By
 * `encoding`, widths, array packing and the format GUID count too, as they would be written in v4.
 */
export function findKv3Difference(
  a: Kv3Value | Kv3Document,
  b: Kv3Value | Kv3Document,
  by: "value" | "encoding" = "value",
): Kv3Difference | undefined {
  const strict = by === "encoding";
  if (strict && a instanceof Kv3Document && b instanceof Kv3Document && a.format !== b.format) {
    return { path: [], what: "format" };
  }
  return rootOf(a) === rootOf(b) ? undefined : compareTapes(flatten(rootOf(a)), flatten(rootOf(b)), strict);
}

/** Tells whether kinds, values, flags and member order are equal. Widths and array packing do not count. */
export function sameKv3Value(a: Kv3Value | Kv3Document, b: Kv3Value | Kv3Document): boolean {
  const left = rootOf(a);
  const right = rootOf(b);
  if (left.kind !== right.kind || left.flag !== right.flag) return false;
  if (left.kind === "integer" && right.kind === "integer") return left.exact === right.exact;
  if (left.kind !== "blob" && "value" in left && "value" in right) return Object.is(left.value, right.value);
  return findKv3Difference(left, right) === undefined;
}

/** Tells whether two values or documents would be written as the same v4 bytes. */
export function sameKv3Encoding(a: Kv3Value | Kv3Document, b: Kv3Value | Kv3Document): boolean {
  return findKv3Difference(a, b, "encoding") === undefined;
}

/** Tells whether two documents have the same keys and the same numbers of children, whatever their values are. */
export function sameKv3Shape(first: Kv3Document, second: Kv3Document): boolean {
  const [{ tape: a, at: start }, { tape: b, at: otherStart }] = [flatten(first.root), flatten(second.root)];
  const end = a.next(start);
  for (let i = start, j = otherStart; i < end; i += STRIDE, j += STRIDE) {
    if (a.next(i) - i !== b.next(j) - j || (i > start && a.key(i) !== b.key(j))) return false;
  }
  return true;
}

function compareTapes({ tape: a, at: start }: Place, { tape: b, at: otherStart }: Place, strict: boolean) {
  const end = a.next(start);
  // Remembers which string of the second tape equals each of the first's. Small trees do without it.
  const matches = new Int32Array((end - start) / STRIDE < a.strings.length ? 1 : a.strings.length);
  const sameString = (index: number, other: number) => {
    const same = a.strings[index] === b.strings[other];
    if (same && index > 0 && index < matches.length) matches[index] = other + 1;
    return same;
  };
  matches[0] = 1;
  // While every size so far is equal, the two tapes have the same shape and can be read in step.
  const offset = otherStart - start;
  for (let i = start; i < end; i = skipEqual(a.words, b.words, matches, i + STRIDE, end, offset)) {
    const j = i + offset;
    const sameKey = i === start || sameString(a.words[i + KEY] as number, b.words[j + KEY] as number);
    if (sameKey && a.type(i) === Kv3Type.String && a.head(i) === b.head(j) && sameString(a.low(i), b.low(j))) continue;
    const what = sameKey ? compareAt(a, i, b, j, strict) : "key";
    if (what) return { path: a.pathTo(i, start), what } satisfies Kv3Difference;
  }
  return undefined;
}

/**
 * The next position that needs a closer look. This loop sees every value before the engine has optimised much, so it is
 * small and uses literals: 6 is a string, and 7 a blob.
 */
function skipEqual(
  a: Int32Array,
  b: Int32Array,
  matches: Int32Array,
  from: number,
  end: number,
  offset: number,
): number {
  let i = from;
  for (let j = from + offset; i < end; i += 4, j += 4) {
    const head = a[i] as number;
    const type = head & 0xff;
    if (head !== b[j] || type === 7 || matches[a[i + 1] as number] !== (b[j + 1] as number) + 1) break;
    if (type === 6 ? matches[a[i + 2] as number] !== (b[j + 2] as number) + 1 : a[i + 2] !== b[j + 2]) break;
    if (a[i + 3] !== b[j + 3]) break;
  }
  return i;
}

function compareAt(a: Tape, i: number, b: Tape, j: number, strict: boolean): Kv3Difference["what"] | undefined {
  const kind = kindOf(a.type(i));
  const sameHead = a.head(i) === b.head(j);
  if (!sameHead && kind !== kindOf(b.type(j))) return "kind";
  if (!sameHead && a.flag(i) !== b.flag(j)) return "flag";
  if (kind === "string") return a.string(i) === b.string(j) ? undefined : "value";
  if (kind === "blob") return equalBytes(a.blob(i), b.blob(j)) ? undefined : "value";
  const container = kind === "object" || kind === "array";
  const sameBits = a.low(i) === b.low(j) && (container || a.high(i) === b.high(j));
  if (sameHead && sameBits) return undefined;
  if (kind === "float" || kind === "integer") {
    if (kind === "float" ? !Object.is(a.float(i), b.float(j)) : a.integer(i) !== b.integer(j)) return "value";
  } else if (!sameBits) return container ? "size" : "value";
  return strict && !(sameBits && lowerHead(a.head(i)) === lowerHead(b.head(j))) ? "encoding" : undefined;
}

function lowerHead(head: number): number {
  return (head & 0xff00ff00) | lowerType(head & 0xff) | (lowerType((head >> 16) & 0xff) << 16);
}
