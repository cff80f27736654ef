import { type Kv3Flag, Kv3Type, kindOf, lowerType, MAX_SHORT_ARRAY_LENGTH } from "../wire-types.js";
import type { Kv3Value } from "./nodes.js";
import { typeHolds, widerIntegerTypes } from "./number-types.js";

/** How an array is stored. A typed array gives the type and flag of its items once. */
export interface Packing {
  readonly type: Kv3Type;
  readonly itemType?: Kv3Type | undefined;
  readonly itemFlag?: Kv3Flag | undefined;
}

const UNTYPED: Packing = { type: Kv3Type.Array };

/** Packs as Valve's compiler does: numbers of one kind, strings or objects make a typed array. */
export function freshPacking(items: readonly Kv3Value[]): Packing {
  const [first] = items;
  if (!first || !["integer", "float", "string", "object"].includes(first.kind)) return UNTYPED;
  const { IntZero, IntOne, FloatZero, FloatOne } = Kv3Type;
  const shortCodes: Kv3Type[] = [IntZero, IntOne, FloatZero, FloatOne];
  const fullType = items.find(({ type }) => !shortCodes.includes(type))?.type;
  const itemType = fullType ?? (first.kind === "float" ? Kv3Type.Float64 : Kv3Type.Int32);
  return keptPacking({ type: Kv3Type.ShortTypedArray, itemType, itemFlag: first.flag }, items);
}

/** The packing nearest to an earlier one that holds all the items: the same, a wider item type, or none. */
export function keptPacking(earlier: Packing, items: readonly Kv3Value[]): Packing {
  const [first] = items;
  if (earlier.itemType === undefined || !first) return earlier;
  if (items.some(({ kind, flag }) => kind !== first.kind || flag !== first.flag)) return UNTYPED;
  const start = kindOf(earlier.itemType) === first.kind ? earlier.itemType : first.type;
  const itemType = [start, ...widerTypes(start)].find((type) => items.every((item) => canStoreAs(item, type)));
  if (itemType === undefined) return UNTYPED;
  const type = items.length > MAX_SHORT_ARRAY_LENGTH ? Kv3Type.TypedArray : earlier.type;
  return { type, itemType, itemFlag: first.flag };
}

function widerTypes(type: Kv3Type): Kv3Type[] {
  const kind = kindOf(type);
  if (kind === "integer") return widerIntegerTypes(type);
  if (kind === "float") return [Kv3Type.Float64];
  if (kind === "boolean") return [Kv3Type.Boolean];
  return kind === "array" ? [Kv3Type.TypedArray] : [];
}

function canStoreAs(item: Kv3Value, type: Kv3Type): boolean {
  if (item.type === type) return true;
  if (item.kind === "integer") return typeHolds(type, item.exact);
  if (item.kind === "float") return typeHolds(type, item.value);
  if (item.kind !== "array")
    return type === Kv3Type.Boolean || type === (item.kind === "boolean" && shortCode(item.value));
  if (item.itemType === undefined) return false;
  return (
    type === Kv3Type.TypedArray ||
    (lowerType(type) === Kv3Type.ShortTypedArray && item.length <= MAX_SHORT_ARRAY_LENGTH)
  );
}

function shortCode(value: boolean): Kv3Type {
  return value ? Kv3Type.True : Kv3Type.False;
}
