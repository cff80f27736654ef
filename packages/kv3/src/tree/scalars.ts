import { toHex } from "@modmend/binary/internal";
import type { Place } from "../tape/tape.js";
import { type Kv3Flag, Kv3Type } from "../wire-types.js";
import { floatType, integerType, typeHolds, widerIntegerTypes } from "./number-types.js";
import { flagPrefix, INSPECT, printFloat } from "./printable.js";

/** How every value without children shows itself. */
abstract class Scalar {
  /** The value as plain data. Integers past 2^53, NaN and the infinities become strings, and blobs hexadecimal. */
  toJSON(this: Kv3Scalar): null | boolean | number | string {
    if (this.kind === "blob") return toHex(this.value);
    if (this.kind === "integer" && typeof this.exact === "bigint") return String(this.exact);
    return this.kind === "float" && !Number.isFinite(this.value) ? String(this.value) : this.value;
  }

  /** The flag and value, as in `resource:"a.vmdl"` or `7.0`. A blob gives only its size. */
  toString(this: Kv3Scalar): string {
    const prefix = flagPrefix(this.flag);
    if (this.kind === "blob") return `${prefix}#[ ${this.value.length} bytes ]`;
    if (this.kind === "float") return prefix + printFloat(this.value);
    return prefix + (this.kind === "integer" ? this.exact : JSON.stringify(this.value));
  }

  /** @internal */
  [INSPECT](): string {
    return String(this);
  }
}

/** The value `null`. */
export class Kv3Null extends Scalar {
  readonly kind = "null";
  readonly type: Kv3Type = Kv3Type.Null;
  readonly value = null;

  constructor(readonly flag?: Kv3Flag) {
    super();
  }

  /** The same value under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Null {
    return new Kv3Null(flag);
  }
}

/** `true` or `false`. */
export class Kv3Boolean extends Scalar {
  readonly kind = "boolean";

  constructor(
    readonly value: boolean,
    readonly type: Kv3Type = value ? Kv3Type.True : Kv3Type.False,
    readonly flag?: Kv3Flag,
  ) {
    super();
  }

  /** Another boolean, stored the same way. */
  withValue(value: boolean): Kv3Boolean {
    return new Kv3Boolean(value, this.type === Kv3Type.Boolean ? this.type : undefined, this.flag);
  }

  /** The same value under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Boolean {
    return new Kv3Boolean(this.value, this.type, flag);
  }
}

/** An integer of any width. */
export class Kv3Integer extends Scalar {
  readonly kind = "integer";
  /** The integer, rounded when it is past 2^53. */
  readonly value: number;

  constructor(
    /** The integer exactly: a number where that is safe, and otherwise a bigint. */
    readonly exact: number | bigint,
    readonly type: Kv3Type,
    readonly flag?: Kv3Flag,
  ) {
    super();
    this.value = Number(exact);
  }

  /** The integer as a bigint. */
  get bigint(): bigint {
    return BigInt(this.exact);
  }

  /** Another number in the same width, widened only when it does not fit. A fraction makes a float. */
  withValue(value: number | bigint): Kv3Integer | Kv3Float {
    if (typeof value === "number" && !Number.isInteger(value)) return new Kv3Float(value, floatType(value), this.flag);
    const exact = exactInteger(value);
    const short = this.type === Kv3Type.IntZero || this.type === Kv3Type.IntOne;
    const types = short ? [] : [this.type, ...widerIntegerTypes(this.type)];
    const type = types.find((candidate) => typeHolds(candidate, exact)) ?? integerType(exact);
    return type ? new Kv3Integer(exact, type, this.flag) : new Kv3Float(Number(value), Kv3Type.Float64, this.flag);
  }

  /** The same value under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Integer {
    return new Kv3Integer(this.exact, this.type, flag);
  }
}

/** A float of 32 or 64 bits. */
export class Kv3Float extends Scalar {
  readonly kind = "float";
  readonly #origin: Place | undefined;

  constructor(
    readonly value: number,
    readonly type: Kv3Type,
    readonly flag?: Kv3Flag,
    origin?: Place,
  ) {
    super();
    this.#origin = origin;
  }

  /** @internal Where a NaN was read: a JavaScript number does not keep its bits. */
  static originOf(float: Kv3Float): Place | undefined {
    return float.#origin;
  }

  /** Another float in the same width: rounded for a float32, and widened from the short codes for 0 and 1. */
  withValue(value: number | bigint): Kv3Float {
    const number = Number(value);
    if (this.type === Kv3Type.Float32) return new Kv3Float(Math.fround(number), this.type, this.flag);
    return new Kv3Float(number, this.type === Kv3Type.Float64 ? this.type : floatType(number), this.flag);
  }

  /** The same value under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Float {
    return new Kv3Float(this.value, this.type, flag, this.#origin);
  }
}

/** Text. Bytes that are not UTF-8 appear as the lone surrogates U+DC80 to U+DCFF, and are written back unchanged. */
export class Kv3String extends Scalar {
  readonly kind = "string";
  readonly type: Kv3Type = Kv3Type.String;

  constructor(
    readonly value: string,
    readonly flag?: Kv3Flag,
  ) {
    super();
  }

  /** Another string under the same flag. */
  withValue(value: string): Kv3String {
    return new Kv3String(value, this.flag);
  }

  /** The same value under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3String {
    return new Kv3String(this.value, flag);
  }
}

/** Raw bytes. They are shared with the document and may be a view of its input, so copy them before changing any. */
export class Kv3Blob extends Scalar {
  readonly kind = "blob";
  readonly type: Kv3Type = Kv3Type.Blob;

  constructor(
    readonly value: Uint8Array,
    readonly flag?: Kv3Flag,
  ) {
    super();
  }

  /** Other bytes under the same flag. */
  withValue(value: Uint8Array): Kv3Blob {
    return new Kv3Blob(value, this.flag);
  }

  /** The same value under another flag, or none. */
  withFlag(flag: Kv3Flag | undefined): Kv3Blob {
    return new Kv3Blob(this.value, flag);
  }
}

/** A value with no children. Each has `kind`, `value`, `flag` and its wire `type`. */
export type Kv3Scalar = Kv3Null | Kv3Boolean | Kv3Integer | Kv3Float | Kv3String | Kv3Blob;

/** A number where that is safe, and otherwise a bigint. Adding 0 drops the sign of -0. */
export function exactInteger(value: number | bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) + 0 : BigInt(value);
}

/** An integer in the type that Valve's compiler would give it, or a float for any other number. */
export function numberValue(value: number | bigint): Kv3Integer | Kv3Float {
  if (Object.is(value, -0)) return new Kv3Float(-0, Kv3Type.Float64);
  return new Kv3Integer(0, Kv3Type.IntZero).withValue(value);
}
