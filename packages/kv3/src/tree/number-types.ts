import { Kv3Type } from "../wire-types.js";

const INT64_MAX = 0x7fff_ffff_ffff_ffffn;

/** Tells whether a wire type can hold a number exactly. */
export function typeHolds(type: Kv3Type, value: number | bigint): boolean {
  switch (type) {
    case Kv3Type.IntZero:
    case Kv3Type.UIntZero:
      return value === 0;
    case Kv3Type.FloatZero:
      return Object.is(value, 0);
    case Kv3Type.IntOne:
    case Kv3Type.UIntOne:
    case Kv3Type.FloatOne:
      return value === 1;
    case Kv3Type.Int8:
      return value >= -0x80 && value <= 0x7f;
    case Kv3Type.UInt8:
      return value >= 0 && value <= 0xff;
    case Kv3Type.Int16:
      return value >= -0x8000 && value <= 0x7fff;
    case Kv3Type.UInt16:
      return value >= 0 && value <= 0xffff;
    case Kv3Type.Int32:
      return value >= -0x8000_0000 && value <= 0x7fff_ffff;
    case Kv3Type.UInt32:
      return value >= 0 && value <= 0xffff_ffff;
    case Kv3Type.Int64:
      return value >= -0x8000_0000_0000_0000n && value <= INT64_MAX;
    case Kv3Type.UInt64:
      return value >= 0 && value <= 0xffff_ffff_ffff_ffffn;
    case Kv3Type.Float32:
      return Object.is(Math.fround(Number(value)), value);
    default:
      return type === Kv3Type.Float64;
  }
}

/** The type that Valve's compiler gives an integer, or `undefined` past 64 bits. */
export function integerType(value: number | bigint): Kv3Type | undefined {
  if (value === 0) return Kv3Type.IntZero;
  if (value === 1) return Kv3Type.IntOne;
  if (typeHolds(Kv3Type.Int32, value)) return Kv3Type.Int32;
  return [Kv3Type.Int64, Kv3Type.UInt64].find((type) => typeHolds(type, value));
}

/** The type that Valve's compiler gives a float. */
export function floatType(value: number): Kv3Type {
  if (value === 1) return Kv3Type.FloatOne;
  return Object.is(value, 0) ? Kv3Type.FloatZero : Kv3Type.Float64;
}

/** The types to try, in order, when an integer outgrows its own. Unsigned stays unsigned while it can. */
export function widerIntegerTypes(type: Kv3Type): Kv3Type[] {
  const { UInt8, UInt16, UInt32, UInt64, UIntZero, UIntOne, Int32, Int64 } = Kv3Type;
  const unsigned: Kv3Type[] = [UInt8, UInt16, UInt32, UInt64, UIntZero, UIntOne];
  return unsigned.includes(type) ? [UInt32, UInt64, Int32, Int64] : [Int32, Int64, UInt64];
}
