import { expect, test } from "vitest";
import { editKv1, encodeKv1, findKv1, kv1Block, parseKv1 } from "./index.js";

const document = parseKv1('root\r\n{\r\n  a  1 // one\r\n  "b" "2" [$X]\n  c 3 d 4\r\n  e {}\r\n}');
const entry = (key) => findKv1(document, "root", key)[0];

test.each([
  ["a bare value", { set: entry("a"), value: "x/y" }, "a  1", "a  x/y"],
  ["a value that needs quotes", { set: entry("a"), value: 'x "y"' }, "a  1", 'a  "x \\"y\\""'],
  ["a raw value", { set: entry("b"), raw: "\\H" }, '"2"', '"\\H"'],
  ["a line with its comment", { remove: entry("a") }, "  a  1 // one\r\n", ""],
  ["a line with its condition", { remove: entry("b") }, '  "b" "2" [$X]\n', ""],
  ["one of two pairs on a line", { remove: entry("c") }, "c 3", ""],
  ["a comment", { remove: document.comments[0] }, "// one", ""],
  ["lines above an entry", { insert: ["// hi", "x y"], before: entry("b") }, '  "b"', '  // hi\n  x y\n  "b"'],
  ["the end of a block", { append: { x: "y" }, to: kv1Block(document, "root") }, "\n}", '\n  "x"\t\t"y"\r\n}'],
  ["an empty block", { append: ["x y"], to: entry("e") }, "{}", "{\r\n  \tx y\r\n}"],
  ["the end of the file", { append: ["x y"] }, "\n}", "\n}\r\nx y\r\n"],
])("edits %s and nothing else", (_, edit, before, after) => {
  expect(editKv1(document, [edit]).text).toBe(document.text.replace(before, after));
});

test("refuses overlapping edits and results that do not parse", () => {
  expect(() => editKv1(document, [{ remove: entry("a") }, { set: entry("a"), value: "2" }])).toThrow(RangeError);
  expect(() => editKv1(document, [{ append: ["}"] }])).toThrow(/unexpected-token/);
  const plain = parseKv1("a b", { escapes: false });
  expect(() => editKv1(plain, [{ set: plain.entries[0], value: '"' }])).toThrow(/not-encodable/);
});

test("a Windows-1252 file stays one, until an edit needs more", () => {
  const document = parseKv1(Buffer.from("a b // caf\xe9", "latin1"));
  const saved = (value) => Buffer.from(encodeKv1(editKv1(document, [{ set: document.entries[0], value }])));
  expect(saved("5 €").toString("latin1")).toBe('a "5 \x80" // caf\xe9');
  expect(saved("я").toString("utf8")).toBe('a "я" // café');
});
