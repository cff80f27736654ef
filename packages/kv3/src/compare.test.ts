import { expect, test } from "vitest";
import { createKv3, findKv3Difference, kv3, parseKv3Text, sameKv3Encoding, sameKv3Value } from "./index.js";
import { Kv3Type } from "./wire-types.js";

const wrapped = (value) => createKv3({ same: [1, 2], rows: kv3.untypedArray(["first", value]) });
const path = ["rows", 1];

test.each([
  ["kind", 1, kv3.float(1)],
  ["flag", "a", kv3.string("a", "resource")],
  ["value", "a", "b"],
  ["value", true, false],
  ["value", kv3.float(0), -0],
  ["value", kv3.float32(0.1), 0.1],
  ["value", 2n ** 60n, 2n ** 60n + 1n],
  ["value", kv3.integer(-1, Kv3Type.Int64), 2n ** 64n - 1n],
  ["value", Uint8Array.of(1), Uint8Array.of(2)],
  ["size", [1], [1, 1]],
])("finds a different %s: %#", (what, a, b) => {
  expect(findKv3Difference(wrapped(a), wrapped(b))).toEqual({ path, what });
  expect(sameKv3Value(kv3.from(a), kv3.from(b))).toBe(false);
});

test.each([
  [1, kv3.uint32(1)],
  [0.5, kv3.float32(0.5)],
  [NaN, kv3.float32(NaN)],
  [[2], kv3.untypedArray([2])],
  [kv3.array([], Kv3Type.Int32), kv3.array([], Kv3Type.String)],
])("counts width and packing only by encoding: %#", (a, b) => {
  expect(sameKv3Value(wrapped(a), wrapped(b))).toBe(true);
  expect(findKv3Difference(wrapped(a), wrapped(b), "encoding")).toEqual({ path, what: "encoding" });
});

test("counts member order", () => {
  expect(findKv3Difference(parseKv3Text("{ a = 1 b = 1 }"), parseKv3Text("{ b = 1 a = 1 }"))).toEqual({
    path: ["a"],
    what: "key",
  });
});

test("ignores the keys under which the two values stand", () => {
  const root = parseKv3Text("{ a = { x = [ 1 ] } b = { x = [ 1 ] } c = { x = [ 2 ] } }").object();
  expect(sameKv3Encoding(root.get("a"), root.get("b"))).toBe(true);
  expect(findKv3Difference(root.get("b"), root.get("c")).path).toEqual(["x", 0]);
});

test("counts the format only by encoding", () => {
  const other = createKv3({}, { format: "da0ab1f8-9722-4910-94b8-10b6a08c0934" });
  expect([sameKv3Value(createKv3({}), other), sameKv3Encoding(createKv3({}), other)]).toEqual([true, false]);
});
