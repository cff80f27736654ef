/** The tags under which binary KV3 stores values. Several tags share one {@link Kv3Kind}. */
export const Kv3Type = {
  Null: 1,
  Boolean: 2,
  Int64: 3,
  UInt64: 4,
  Float64: 5,
  String: 6,
  Blob: 7,
  Array: 8,
  Object: 9,
  TypedArray: 10,
  Int32: 11,
  UInt32: 12,
  True: 13,
  False: 14,
  IntZero: 15,
  IntOne: 16,
  FloatZero: 17,
  FloatOne: 18,
  Float32: 19,
  Int16: 20,
  UInt16: 21,
  Int8: 22,
  UInt8: 23,
  ShortTypedArray: 24,
  AuxiliaryArray: 25,
  UIntZero: 26,
  UIntOne: 27,
} as const;

/** One of the numbers in {@link Kv3Type}. */
export type Kv3Type = (typeof Kv3Type)[keyof typeof Kv3Type];

/** What a value is, whatever its width or packing. */
export type Kv3Kind = "null" | "boolean" | "integer" | "float" | "string" | "blob" | "array" | "object";

/** The mark before a value, as in `resource:"a.vmdl"`. It is part of the value. */
export type Kv3Flag =
  | "resource"
  | "resource_name"
  | "panorama"
  | "soundevent"
  | "subclass"
  | "entity_name"
  | "localize";

/** Flags by the number that v3 and later store. */
export const FLAGS: readonly (Kv3Flag | undefined)[] = [
  undefined,
  "resource",
  "resource_name",
  "panorama",
  "soundevent",
  "subclass",
  "entity_name",
  "localize",
];

export const MAX_SHORT_ARRAY_LENGTH = 255;

// biome-ignore format: ten tags to a row
const KINDS: readonly Kv3Kind[] = [
  "null", "null", "boolean", "integer", "integer", "float", "string", "blob", "array", "object",
  "array", "integer", "integer", "boolean", "boolean", "integer", "integer", "float", "float", "float",
  "integer", "integer", "integer", "integer", "array", "array", "integer", "integer",
];

export function kindOf(type: number): Kv3Kind {
  return KINDS[type] ?? "null";
}

/** One bit for each of the tags 8, 9, 10, 24 and 25. */
const CONTAINERS = 0x03000700;

export function isContainer(type: number): boolean {
  return ((CONTAINERS >> type) & 1) === 1;
}

/** The tag that stands for a type in v4, which ends at 24. */
export function lowerType(type: number): number {
  if (type <= Kv3Type.ShortTypedArray) return type;
  return type === Kv3Type.AuxiliaryArray ? Kv3Type.ShortTypedArray : Kv3Type.UInt32;
}

export function typeName(type: number): string {
  return Object.keys(Kv3Type)[type - 1] ?? `type ${type}`;
}
