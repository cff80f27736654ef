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

test("a narrowed walk reaches only the keys and texts that pass, with their true indices", () => {
  const document = parseKv3Text(
    '{ a = [ 1, { b = "no" }, "yes", { c = { id = 3 d = 4 } } ] e = { f = "no" } g = "yes" }',
  );
  const paths = [];
  walkKv3(document, {
    only: [
      { key: (key) => key === "id" },
      { text: (text) => text === "yes" },
      { key: (key) => key === "f", text: (text) => text === "maybe" },
    ],
    enter: (cursor) => paths.push(formatKv3Path(cursor.path())),
  });
  expect(paths).toEqual(["the root", "a", "a[2]", "a[3]", "a[3].c", "a[3].c.id", "g"]);
});

test("a narrowed walk of one small row is the same in a document of many strings", () => {
  const others = Array.from({ length: 2000 }, (_, index) => `"text ${index}"`);
  const document = parseKv3Text(`{ others = [ ${others} ] row = { a = "no" b = "yes" c = "yes" } }`);
  const keys = [];
  walkKv3(document.object().get("row"), {
    only: [{ text: (text) => text === "yes" }],
    enter: ({ key }) => keys.push(key),
  });
  expect(keys).toEqual([undefined, "b", "c"]);
});

test("changes several members at once, each where it stands", () => {
  const changes = new Map([
    ["d", 4],
    ["b", undefined],
    ["a", 9],
    ["absent", undefined],
  ]);
  const changed = parseKv3Text("{ a = 1 b = 2 c = 3 }").object().withChanges(changes);
  expect(Object.entries(kv3ToJson(changed))).toEqual([
    ["a", 9],
    ["c", 3],
    ["d", 4],
  ]);
});

test("the JSON view turns what JSON lacks into strings", () => {
  const document = parseKv3Text("{ a = [ 9007199254740991, 9007199254740993, inf, #[ 0a ], null, {} ] }");
  expect(kv3ToJson(document)).toEqual({ a: [9007199254740991, "9007199254740993", "Infinity", "0a", null, {}] });
});
