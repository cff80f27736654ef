import { type Kv3Flag, Kv3Type, kindOf, typeName } from "../wire-types.js";
import {
  emptyArray,
  emptyObject,
  type Kv3Array,
  type Kv3Input,
  type Kv3Object,
  type Kv3Value,
  toValue,
} from "./nodes.js";
import { floatType, typeHolds } from "./number-types.js";
import { exactInteger, Kv3Float, Kv3Integer, Kv3String } from "./scalars.js";

/** Makes values from plain data, and says what plain data cannot: that `2` is a float, a width, or a flag. */
export const kv3 = {
  /** Any value, in the types that Valve's compiler uses. A `Uint8Array` is a blob. */
  from(input: Kv3Input): Kv3Value {
    return toValue(input);
  },

  /** An object. Pass entries or a `Map` where keys such as `"10"` must keep their order. */
  object(
    members: Iterable<readonly [string, Kv3Input]> | { readonly [key: string]: Kv3Input | undefined } = [],
    flag?: Kv3Flag,
  ): Kv3Object {
    const entries = Symbol.iterator in members ? members : Object.entries(members);
    return emptyObject().withEntries(entries).withFlag(flag);
  },

  /** An array. With `itemType` it is typed, even when empty, and plain numbers take that type. */
  array(items: Iterable<Kv3Input> = [], itemType?: Kv3Type): Kv3Array {
    return emptyArray(itemType && { type: Kv3Type.ShortTypedArray, itemType }).withItems(items);
  },

  /** An array that stores a tag with each item, whatever the items are. */
  untypedArray(items: Iterable<Kv3Input>): Kv3Array {
    return emptyArray()
      .withItems([null])
      .withItems(Array.from(items, (item) => toValue(item)));
  },

  /** A string, with a flag if given. */
  string(value: string, flag?: Kv3Flag): Kv3String {
    return new Kv3String(value, flag);
  },

  /** A float64, even when the number is whole. */
  float(value: number): Kv3Float {
    return new Kv3Float(value, floatType(value));
  },

  /** A float32. The number is rounded to fit. */
  float32(value: number): Kv3Float {
    return new Kv3Float(Math.fround(value), Kv3Type.Float32);
  },

  /** An unsigned 32-bit integer. Throws a `RangeError` when it does not fit. */
  uint32(value: number): Kv3Integer {
    return kv3.integer(value, Kv3Type.UInt32);
  },

  /** An integer of one wire type. Throws a `RangeError` when it does not fit. */
  integer(value: number | bigint, type: Kv3Type): Kv3Integer {
    const exact = exactInteger(value);
    if (kindOf(type) === "integer" && typeHolds(type, exact)) return new Kv3Integer(exact, type);
    throw new RangeError(`The integer ${value} cannot be stored as ${typeName(type)}`);
  },
};
