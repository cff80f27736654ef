import { expect, test } from "vitest";
import { formatKv3Path, kv3ToJson, parseKv3Text, walkKv3 } from "./index.js";

test("enters and leaves in order, and skips what it is told to", () => {
  const events = [];
  walkKv3(parseKv3Text('{ a = [ 1, resource:"x" ] skip = { b = 2 } }').setIn(["new"], 0.5), {
    enter(cursor) {
      events.push(
        `${formatKv3Path(cursor.path())} ${cursor.flag ?? cursor.node().kind} ${cursor.value ?? cursor.size}`,
      );
      return cursor.key !== "skip";
    },
    leave: ({ key, depth }) => events.push(`end ${key} ${depth}`),
  });
  expect(events).toEqual([
    "the root object 3",
    "a array 2",
    "a[0] integer 1",
    "a[1] resource x",
    "end a 1",
    "skip object 1",
    "new float 0.5",
    "end undefined 0",
  ]);
});

test("the JSON view turns what JSON lacks into strings", () => {
  const document = parseKv3Text("{ a = [ 9007199254740991, 9007199254740993, inf, #[ 0a ], null, {} ] }");
  expect(kv3ToJson(document)).toEqual({ a: [9007199254740991, "9007199254740993", "Infinity", "0a", null, {}] });
});
