import fc from "fast-check";
import { expect, test } from "vitest";
import { createKv3, decodeKv3, encodeKv3, foldKv3, kv3, parseKv3Text } from "./index.js";
import { anyValue } from "./test/arbitraries.js";

const scalar = (value) =>
  `${value.flag}:${value.kind}:${Object.is(value.value, -0) ? "-0" : (value.exact ?? value.value)}`;
const folder = {
  key: (key) => key,
  scalar,
  array: (items, flag) => [flag, ...items],
  object: (keys, values, flag) => ({ flag, keys, values }),
};

function byNodes(value) {
  if (value.kind === "array") return folder.array(value.items().map(byNodes), value.flag);
  return value.kind === "object" ? folder.object(value.keys(), value.values().map(byNodes), value.flag) : scalar(value);
}

test("gives what a visit to every node gives, when branches repeat too", () => {
  fc.assert(
    fc.property(anyValue, anyValue, (a, b) => {
      const edited = createKv3({ a, b, both: kv3.object({ a, b }), swapped: kv3.object({ a: b, b: a }) });
      expect(foldKv3(edited, folder)).toEqual(byNodes(edited.root));
      const { root } = decodeKv3(encodeKv3(edited));
      expect(foldKv3(root.get("swapped"), folder)).toEqual(byNodes(root.get("swapped")));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("reduces a repeated branch once, and never one that only has the same parts", () => {
  const rows = parseKv3Text("{ a = { x = 1 y = 2 } b = { x = 1 y = 2 } c = { y = 2 x = 1 } note = { z = 3 } }");
  const { keys, values } = foldKv3(rows, { ...folder, key: (key) => (key === "note" ? undefined : key) });
  expect(keys).toEqual(["a", "b", "c"]);
  expect(values[1]).toBe(values[0]);
  expect(values[2].keys).toEqual(["y", "x"]);
});
