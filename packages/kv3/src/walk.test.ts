import fc from "fast-check";
import { expect, test } from "vitest";
import { createKv3, decodeKv3, encodeKv3, kv3, kv3ToJson, parseKv3Text, walkKv3 } from "./index.js";
import { formatKv3Path } from "./path.js";
import { anyValue } from "./test/arbitraries.js";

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

test.each([
  [true, ["a", "c"]],
  [false, ["a", "b", "c"]],
])("with once set to %s, a narrowed walk reaches %j", (once, expected) => {
  const keys = [];
  walkKv3(parseKv3Text('{ other = "x" a = "x" b = "x" c = "y" }'), {
    only: [{ key: (key) => key.length === 1, text: () => true, once }],
    enter: ({ key }) => keys.push(key),
  });
  expect(keys.slice(1)).toEqual(expected);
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

test("an object with changes is written as it reads, whether or not its members were listed first", () => {
  const key = fc.constantFrom("a", "b", "c", "d", "e");
  const changes = fc.array(fc.tuple(key, fc.option(anyValue, { nil: undefined })), { maxLength: 4 });
  fc.assert(
    fc.property(anyValue, anyValue, changes, changes, (a, b, first, second) => {
      const document = decodeKv3(encodeKv3(createKv3({ row: kv3.object({ a, b, c: a }), after: b })));
      const expected = new Map(document.object().object("row"));
      let row = document.object().object("row");
      for (const change of [first, second].map((it) => new Map(it))) {
        for (const [name, value] of change) value ? expected.set(name, value) : expected.delete(name);
        row = row.withChanges(change);
        for (const name of "abcde")
          expect([row.get(name), row.has(name)]).toEqual([expected.get(name), expected.has(name)]);
        const written = encodeKv3(document.withRoot(document.object().withChanges(new Map([["row", row]]))));
        expect(written).toEqual(encodeKv3(createKv3({ row: kv3.object(expected), after: b })));
        expect([row.size, row.keys()]).toEqual([expected.size, [...expected.keys()]]);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("the JSON view turns what JSON lacks into strings", () => {
  const document = parseKv3Text("{ a = [ 9007199254740991, 9007199254740993, inf, #[ 0a ], null, {} ] }");
  expect(kv3ToJson(document)).toEqual({ a: [9007199254740991, "9007199254740993", "Infinity", "0a", null, {}] });
});
