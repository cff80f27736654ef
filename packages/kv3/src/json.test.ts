import { inspect } from "node:util";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusKv3 } from "@modmend/fixtures/kv3";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createKv3,
  decodeKv3,
  findKv3Difference,
  kv3ToJson,
  parseKv3Text,
  printKv3Value,
  sameKv3Encoding,
} from "./index.js";
import { anyValue } from "./test/arbitraries.js";

const throughFile = (document) => JSON.parse(JSON.stringify(document));
const print = ({ root }) => printKv3Value(root, { compact: true });

test("any tree comes back from its JSON exactly", () => {
  const property = fc.property(anyValue, (value) => {
    const document = createKv3({ value });
    expect(sameKv3Encoding(createKv3(kv3ToJson(document)), document)).toBe(true);
    expect(document.withJson(throughFile(document))).toBe(document);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test.skipIf(!hasCorpus())(
  "so does every real document, with its format, though a copy of its JSON alone does not",
  async () => {
    const samples = (await corpusKv3()).filter(({ isText, expected }) => !isText && expected.nodes < 5000);
    const lossy = samples.filter(({ name, bytes }) => {
      const document = decodeKv3(bytes);
      const copy = throughFile(document);
      expect(findKv3Difference(createKv3(kv3ToJson(document)), document, "encoding"), name).toBeUndefined();
      expect(document.withJson(copy) === document, name).toBe(true);
      return !sameKv3Encoding(createKv3(copy), document);
    });
    expect(lossy.length).toBeGreaterThan(100);
  },
);

describe.each([
  ["the view itself", (document) => [kv3ToJson(document), createKv3]],
  ["a copy of it", (document) => [throughFile(document), (json) => document.withJson(json)]],
])("an edit to %s", (_, open) => {
  test.each([
    [
      '{ m = resource:"a" f = 1.5 i = 2 }',
      (it) => Object.assign(it, { m: "b", f: 3, i: 4 }),
      '{ m = resource:"b" f = 3.0 i = 4 }',
    ],
    [
      "{ b = #[ 01 ] n = 18446744073709551615 }",
      (it) => Object.assign(it, { b: "ff02", n: "18446744073709551614" }),
      "{ b = #[ FF 02 ] n = 18446744073709551614 }",
    ],
    ['{ b = 1 "10" = 2 "2" = 3 }', (it) => Object.assign(it, { b: 5, c: 6 }), '{ b = 5 "10" = 2 "2" = 3 c = 6 }'],
    ["{ a = 1.0 b = 2.0 }", (it) => delete it.a, "{ b = 2.0 }"],
    ['{ a = [ "x", resource:"y", 1.0 ] }', (it) => it.a.shift(), '{ a = [ resource:"y", 1.0 ] }'],
    [
      "{ a = [ subclass:{ v = 1.0 }, { v = 2 } ] }",
      (it) => it.a.reverse(),
      "{ a = [ { v = 2 }, subclass:{ v = 1.0 } ] }",
    ],
    ['{ a = [ resource:"x" ] }', (it) => it.a.push("y"), '{ a = [ resource:"x", resource:"y" ] }'],
    ["{ a = [ 2, 3 ] }", (it) => it.a.push(0.5), "{ a = [ 2.0, 3.0, 0.5 ] }"],
    [
      '{ a = { m = resource:"x" s = subclass:{ v = 1.0 } } }',
      (it) => Object.assign(it, { b: { ...structuredClone(it.a), m: "y" } }),
      '{ a = { m = resource:"x" s = subclass:{ v = 1.0 } } b = { m = resource:"y" s = subclass:{ v = 1.0 } } }',
    ],
    [
      "{ a = { v = 1 x = 2 } b = { v = 1.0 x = 3 y = 4 } }",
      (it) => Object.assign(it, { c: { ...it.b, v: 5 } }),
      "{ a = { v = 1 x = 2 } b = { v = 1.0 x = 3 y = 4 } c = { v = 5.0 x = 3 y = 4 } }",
    ],
    // The key has two flags elsewhere, so neither is guessed.
    [
      '{ a = { m = resource:"x" } b = { m = panorama:"x" } }',
      (it) => Object.assign(it, { m: "y" }),
      '{ a = { m = resource:"x" } b = { m = panorama:"x" } m = "y" }',
    ],
  ])("of %s keeps what JSON cannot hold", (text, edit, result) => {
    const [json, save] = open(parseKv3Text(text));
    edit(json);
    expect(print(save(json))).toBe(print(parseKv3Text(result)));
  });
});

test("values print their contents", () => {
  const document = parseKv3Text('{ row = subclass:{ m = resource:"a" list = [ 1, 7.0, null ] b = #[ 01 02 ] } }');
  expect(`${document}`).toBe('{ row = subclass:{ m = resource:"a" list = [ 1, 7.0, null ] b = #[ 2 bytes ] } }');
  expect(inspect(document, { breakLength: 200 })).toBe(
    'Kv3Document { row: subclass:{ m: resource:"a", list: [ 1, 7.0, null ], b: #[ 2 bytes ] } }',
  );
  expect(inspect(document.root, { depth: 0 })).toBe("{ row: subclass:[Object] }");
  expect(JSON.stringify(document.getIn(["row"]))).toBe('{"m":"a","list":[1,7,null],"b":"0102"}');
});
