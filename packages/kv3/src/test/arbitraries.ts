import { decodeRawText } from "@modmend/binary/internal";
import fc from "fast-check";
import { kv3 } from "../index.js";
import { FLAGS, Kv3Type } from "../wire-types.js";

const text = fc.oneof(
  fc.constantFrom(
    "",
    "0",
    "10",
    "__proto__",
    "a.b",
    "true",
    '"""',
    "file://{images}/a",
    "\\n",
    "\r\n",
    "\ufeff",
    "\ufffd",
  ),
  fc.string({ unit: "binary", maxLength: 6 }).map((value) => value.replaceAll("\0", "")),
  fc.uint8Array({ min: 1, maxLength: 6 }).map(decodeRawText),
);
const integers = (type, min, max) => fc.bigInt({ min, max }).map((value) => kv3.integer(value, type));

const scalars = [
  fc.constant(kv3.from(null)),
  fc.boolean().map(kv3.from),
  text.map(kv3.from),
  fc.uint8Array({ maxLength: 40 }).map(kv3.from),
  fc.oneof(fc.double(), fc.constantFrom(0, -0, 1)).map(kv3.float),
  fc.float().map(kv3.float32),
  fc.integer({ min: -1, max: 2 }).map(kv3.from),
  fc.constantFrom(kv3.integer(0, Kv3Type.UIntZero), kv3.integer(1, Kv3Type.UIntOne)),
  ...[8n, 16n, 32n, 64n].flatMap((bits) => [
    integers(Kv3Type[`Int${bits}`], -(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n),
    integers(Kv3Type[`UInt${bits}`], 0n, 2n ** bits - 1n),
  ]),
];

/** Any tree, in every wire type that can be built. */
export const anyValue = fc.letrec((tie) => ({
  value: fc
    .tuple(
      fc.oneof(
        { maxDepth: 3 },
        fc.oneof(...scalars),
        fc.oneof(
          ...scalars.map((scalar) =>
            fc.array(scalar, { maxLength: 4 }).map((items) => kv3.array(items, items[0]?.type ?? Kv3Type.UIntOne)),
          ),
        ),
        fc.array(tie("value"), { maxLength: 4 }).map((items) => kv3.array(items)),
        fc.array(fc.tuple(text, tie("value")), { maxLength: 5 }).map((entries) => kv3.object(entries)),
      ),
      fc.constantFrom(undefined, undefined, undefined, undefined, ...FLAGS),
    )
    .map(([value, flag]) => value.withFlag(flag)),
})).value;

/** Everything about a tree, as plain data and as v4 would store it. It shares no code with the comparisons under test. */
export function describeValue(value) {
  const lower = (type) => ({ 25: 24, 26: 12, 27: 12 })[type] ?? type;
  const head = [lower(value.type), value.flag];
  if (value.kind === "object") return [...head, value.entries().map(([key, member]) => [key, describeValue(member)])];
  if (value.kind === "array") return [...head, lower(value.itemType), value.itemFlag, value.items().map(describeValue)];
  return [...head, value.kind === "integer" ? value.bigint : value.value];
}
