import { readdirSync, readFileSync } from "node:fs";
import { encodeText, FormatError } from "@modmend/binary";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encodeKv1, findKv1, kv1ConditionHolds, kv1ToJson, kv1Value, parseKv1, printKv1 } from "./index.js";

const json = (text, options?) => kv1ToJson(parseKv1(text, options));

test("keeps duplicates, order, bare tokens and several roots", () => {
  const document = parseKv1('#base a.res\nroot { Game a/b "GAME" "c" k{} } // { "\n/* } */ second { x "" }');
  expect(findKv1(document, "ROOT", "game")).toMatchObject([{ value: "a/b", line: 2 }, { value: "c" }]);
  expect(kv1ToJson(document)).toEqual({ "#base": "a.res", root: { Game: "a/b", GAME: "c", k: {} }, second: { x: "" } });
  expect(document.comments.map(({ raw }) => raw)).toEqual([' { "', " } "]);
  expect(json("a 1 a 2 a 3 //*** not a block comment")).toEqual({ a: ["1", "2", "3"] });
});

test("resolves escapes only when asked, and keeps backslashes that escape nothing", () => {
  expect(json(String.raw`a "D:\\new \"x\"\n\H"`)).toEqual({ a: 'D:\\new "x"\n\\H' });
  expect(json(String.raw`a "D:\new\" b c`, { escapes: false })).toEqual({ a: "D:\\new\\", b: "c" });
});

test("a key named __proto__ stays data", () => {
  expect(Object.keys(json("__proto__ { a b }"))).toEqual(["__proto__"]);
});

test("reads conditions wherever they stand", () => {
  const document = parseKv1("a 1 [ $LINUX || $OSX ] b [$WIN32] { } c 2[!$WIN32] d [x]");
  expect(kv1ToJson(document, { symbols: ["win32"] })).toEqual({ b: {}, d: "[x]" });
  expect(kv1ToJson(document, { symbols: ["OSX"] })).toEqual({ a: "1", c: "2", d: "[x]" });
});

test.each([
  ["$A || $B && $C", true],
  ["($A || $B) && $C", false],
  ["!$B && !!$a", true],
  ["$A &&", false],
  ["($A", false],
  ["$A $A", false],
  [`${"(".repeat(50_000)}$A`, false],
])("condition %#", (condition, holds) => expect(kv1ConditionHolds(condition, ["A"])).toBe(holds));

test.each(["utf-8", "utf-16le", "utf-16be"])("reads and restores %s with any marks and line ends", (encoding) => {
  for (const byteOrderMarks of [0, 1, 2]) {
    for (const lineEnd of ["\n", "\r\n", "\r"]) {
      const bytes = encodeText({ text: ["a // c", "{", 'b "Игры"', "}"].join(lineEnd), encoding, byteOrderMarks });
      const document = parseKv1(bytes);
      expect(findKv1(document, "a", "b")).toMatchObject([{ value: "Игры", line: 3 }]);
      expect(encodeKv1(document)).toEqual(bytes);
    }
  }
});

test("one stray byte spoils no other string", () => {
  const document = parseKv1(Buffer.concat([Buffer.from('a "caf\xe9" ', "latin1"), Buffer.from('b "Игры"')]));
  expect(kv1ToJson(document)).toEqual({ a: "caf\udce9", b: "Игры" });
});

test.each([
  ['a\n{\nb "c\n}', "unclosed-string", 3],
  ["a\n{\nb c\n", "unclosed-block", 2],
  ["a\n{\nb\n}", "missing-value", 3],
  ["a { }\n}", "unexpected-token", 2],
  ["a b\n[$X", "unclosed-condition", 2],
  ['a "1\n2"\n/* b', "unclosed-comment", 3],
  ["a{".repeat(200), "limit-exceeded", undefined],
  [Uint8Array.of(0xff, 0xfe, 97, 0, 32, 0, 98), "bad-encoding", undefined],
])("names fault %# and its line", (text, code, line) => {
  expect(() => parseKv1(text, { file: "f" })).toThrow(expect.objectContaining({ code, line, file: "f" }));
});

test("printed data parses to itself", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab"\\n\n\t{}/[$ я') });
  const data = fc.dictionary(text, fc.oneof(text, fc.dictionary(text, text)));
  fc.assert(
    fc.property(data, (value) => void expect(json(printKv1(value))).toEqual(value)),
    { seed: 1 },
  );
});

test("any input is restored exactly or refused with a FormatError", () => {
  const bytes = fc.array(fc.constantFrom(...Buffer.from('ab "\\\n{}/*[]$\0\xff\xfe', "latin1")), { maxLength: 16 });
  const restored = (input) => {
    try {
      return Buffer.from(encodeKv1(parseKv1(Uint8Array.from(input)))).equals(Buffer.from(input));
    } catch (error) {
      return error instanceof FormatError;
    }
  };
  fc.assert(fc.property(bytes, restored), { seed: 1, numRuns: 2000 });
});

describe.skipIf(!hasCorpus())("samples", () => {
  test("every whole gameinfo.gi is restored byte for byte", () => {
    const names = readdirSync(corpusPath("install/gameinfo")).filter((name) => /(?<!truncated)\.gi$/.test(name));
    expect(names).toHaveLength(14);
    for (const name of names) {
      const bytes = readFileSync(corpusPath("install/gameinfo", name));
      const document = parseKv1(bytes, { escapes: false });
      expect(kv1Value(document, "gameinfo", "convars", "sample_limit")).toBe("144");
      expect(bytes.equals(encodeKv1(document))).toBe(true);
    }
  });
});
