import { HIGH, LOW, STRIDE } from "../tape/tape.js";
import { isContainer, Kv3Type, kindOf, MAX_SHORT_ARRAY_LENGTH } from "../wire-types.js";

/**
 * Makes the array that was just parsed a typed one where Valve's compiler would: numbers of one kind, strings or
 * objects, all under one flag. A tape holds every number in full, so only the tags change.
 */
export function packArray(words: Int32Array, at: number): void {
  const first = at + STRIDE;
  const end = at + (words[at + HIGH] as number);
  const itemType = first < end ? sharedType(words, first, end) : undefined;
  if (itemType === undefined) return;
  const itemHead = ((words[first] as number) & 0xff00) | itemType;
  const type = (words[at + LOW] as number) > MAX_SHORT_ARRAY_LENGTH ? Kv3Type.TypedArray : Kv3Type.ShortTypedArray;
  words[at] = ((words[at] as number) & 0xff00) | type | (itemHead << 16);
  if (itemType !== Kv3Type.Object) for (let item = first; item < end; item += STRIDE) words[item] = itemHead;
}

function sharedType(words: Int32Array, first: number, end: number): Kv3Type | undefined {
  const firstHead = words[first] as number;
  const kind = kindOf(firstHead & 0xff);
  let types = 0;
  let negative = false;
  for (let item = first; item < end; ) {
    const head = words[item] as number;
    const type = head & 0xff;
    if (kindOf(type) !== kind || (head & 0xff00) !== (firstHead & 0xff00)) return undefined;
    types |= 1 << type;
    negative ||= type !== Kv3Type.UInt64 && (words[item + HIGH] as number) < 0;
    item += isContainer(type) ? (words[item + HIGH] as number) : STRIDE;
  }
  if (kind === "float") return Kv3Type.Float64;
  if (kind === "string") return Kv3Type.String;
  if (kind === "object") return Kv3Type.Object;
  if (kind !== "integer") return undefined;
  if (types & (1 << Kv3Type.UInt64)) return negative ? undefined : Kv3Type.UInt64;
  return types & (1 << Kv3Type.Int64) ? Kv3Type.Int64 : Kv3Type.Int32;
}
