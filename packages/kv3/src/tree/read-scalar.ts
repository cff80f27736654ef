import type { Tape } from "../tape/tape.js";
import { FLAGS, kindOf } from "../wire-types.js";
import { Kv3Blob, Kv3Boolean, Kv3Float, Kv3Integer, Kv3Null, type Kv3Scalar, Kv3String } from "./scalars.js";

export function scalarAt(tape: Tape, at: number): Kv3Scalar {
  const type = tape.type(at);
  const flag = FLAGS[tape.flag(at)];
  switch (kindOf(type)) {
    case "string":
      return new Kv3String(tape.string(at), flag);
    case "integer":
      return new Kv3Integer(tape.integer(at), type, flag);
    case "float": {
      const value = tape.float(at);
      return new Kv3Float(value, type, flag, Number.isNaN(value) ? { tape, at } : undefined);
    }
    case "boolean":
      return new Kv3Boolean(tape.low(at) !== 0, type, flag);
    case "blob":
      return new Kv3Blob(tape.blob(at), flag);
    default:
      return new Kv3Null(flag);
  }
}
