import { encodeText } from "@modmend/binary";
import { describe, expect, test } from "vitest";
import {
  createKv3,
  encodeKv3,
  KV3_LIMITS,
  kv3,
  kv3ToJson,
  parseKv3Source,
  parseKv3Text,
  printKv3Text,
  printKv3Value,
  sameKv3Encoding,
} from "../index.js";
import { formatError } from "../test/blocks.js";
import { Kv3Type } from "../wire-types.js";

const HEADER =
  "<!-- kv3 encoding:text:version{e21c7f3c-8a33-41c5-9977-a76d3a32aa0d} format:modeldoc40:version{da0ab1f8-9722-4910-94b8-10b6a08c0934} -->";
const parseValue = (text) => parseKv3Text(`{ v = ${text} }`).getIn(["v"]);

describe("values", () => {
  test.each([
    ["0", { value: 0, type: Kv3Type.IntZero }],
    ["-0", { value: 0, type: Kv3Type.IntZero }],
    ["+1", { value: 1, type: Kv3Type.IntOne }],
    ["-2147483648", { type: Kv3Type.Int32 }],
    ["2147483648", { value: 2147483648, type: Kv3Type.Int64 }],
    ["-9223372036854775807", { bigint: -9223372036854775807n, type: Kv3Type.Int64 }],
    ["18446744073709551615", { bigint: 18446744073709551615n, type: Kv3Type.UInt64 }],
    ["0x1F", { value: 31 }],
    ["0.000000", { value: 0, type: Kv3Type.FloatZero }],
    ["-0.0", { value: -0, type: Kv3Type.Float64 }],
    ["1.0", { value: 1, type: Kv3Type.FloatOne }],
    ["1e3", { value: 1000, kind: "float" }],
    [".5// comment\n", { value: 0.5 }],
    ["-inf", { value: -Infinity }],
    ["nan", { value: NaN }],
    ["null", { kind: "null" }],
    ["1.2.3", { value: "1.2.3" }],
    ["'a \"b\"'", { value: 'a "b"' }],
    [String.raw`"\n\t\r\"\\\u0041"`, { value: '\n\tr"\\u0041' }],
    ['""', { value: "" }],
    ['"""\r\na\\n "b"\r\n c\r\n"""', { value: 'a\\n "b"\r\n c' }],
    ['"""\r\n"""', { value: "" }],
    ['panorama:"file://{images}/a.psd"', { value: "file://{images}/a.psd", flag: "panorama" }],
    ['SoundEvent | "a"', { flag: "soundevent" }],
    ["subclass:\n/* note */ {}", { kind: "object", flag: "subclass" }],
    ["#[ 0a\n FF00 ]", { value: Uint8Array.of(10, 255, 0) }],
  ])("%j", (text, expected) => {
    expect(parseValue(text)).toMatchObject(expected);
  });

  test.each([
    ["[ 0, 1, 2, ]", Kv3Type.Int32],
    ["[ -1, 4294967296 ]", Kv3Type.Int64],
    ["[ 1, 18446744073709551615 ]", Kv3Type.UInt64],
    ["[ -1, 18446744073709551615 ]", undefined],
    ["[ 0.0, 1.0 ]", Kv3Type.Float64],
    ["[ 0, 1.0 ]", undefined],
    ['[ resource:"a", resource:"b" ]', Kv3Type.String],
    ['[ resource:"a", "b" ]', undefined],
    ["[ { a = [ 1 ] }, {} ]", Kv3Type.Object],
    ["[ true ]", undefined],
    ["[  ]", undefined],
  ])("%s has the item type %s, as when it is built", (text, itemType) => {
    const array = parseValue(text);
    expect(array.itemType).toBe(itemType);
    const items = array.items().map((item) => parseValue(printKv3Value(item)));
    expect(sameKv3Encoding(kv3.array(items), array)).toBe(true);
  });

  test("a typed array is short up to 255 items", () => {
    expect([255, 256].map((count) => parseValue(`[${"2,".repeat(count)}]`).type)).toEqual([24, 10]);
  });

  test("keys keep their order, their dots and their oddness", () => {
    const root = parseKv3Text('{ b = 1, "10" = 2 Damage.Send = 3 "" = 4 __proto__ = { b = 5 } }').object();
    expect(root.keys()).toEqual(["b", "10", "Damage.Send", "", "__proto__"]);
    expect(Object.getOwnPropertyDescriptor(kv3ToJson(root), "__proto__").value).toEqual({ b: 5 });
  });
});

describe("files as people save them", () => {
  const text = `${HEADER}\n// café\n{\n\tname = "café" // note\n\tlist = [ 1, 2 ]\n}\n`;
  const saved = (encoding, byteOrderMarks) => encodeText({ text, encoding, byteOrderMarks });

  test.each([
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["no last line end", text.trimEnd()],
    ["blank lines first", `\n \n${text}`],
    ["a closing zero byte", `${text}\0`],
    ["a header in capitals", text.replace("da0ab1f8", "DA0AB1F8").replace("kv3", "KV3")],
    ["a mark in a string", `\ufeff${text}`],
    ["two UTF-8 marks", saved("utf-8", 2)],
    ["Windows-1252", saved("windows-1252", 0)],
    ["UTF-16LE", saved("utf-16le", 1)],
    ["UTF-16BE without a mark", saved("utf-16be", 0)],
  ])("%s", (_, input) => {
    expect(encodeKv3(parseKv3Text(input))).toEqual(encodeKv3(parseKv3Text(text)));
  });
});

describe("refusals", () => {
  test.each([
    ["", "not-kv3", 1, 1],
    ['"lang" { }', "not-kv3", 1, 1],
    ["<!-- kv3 -->{}", "bad-kv3-text", 1, 1],
    ["{\n a 1 }", "bad-kv3-text", 2, 4],
    ["{\n a = }", "bad-kv3-text", 2, 6],
    ["{ a = [ 1 2 ] }", "bad-kv3-text", 1, 11],
    ["{ a = [ 1,", "bad-kv3-text", 1, 7],
    ["{\n a = {\n b = 1", "bad-kv3-text", 2, 6],
    ['{ a = "b }', "bad-kv3-text", 1, 7],
    ['{ a = """b""" }', "bad-kv3-text", 1, 7],
    ['{ a = """\nb }', "bad-kv3-text", 1, 7],
    ["{ /* a }", "bad-kv3-text", 1, 3],
    ["{ a = #[ 0 ] }", "bad-kv3-text", 1, 10],
    ["{ a = 18446744073709551616 }", "bad-kv3-text", 1, 7],
    ['{ a = resource:resource:"b" }', "bad-kv3-text", 1, 16],
    ["{} }", "bad-kv3-text", 1, 4],
    ['{ a = texture:"b" }', "unsupported-flag", 1, 7],
    ["{ a = 1 b = { a = 2 }\n a = 3 }", "duplicate-key", 2, 2],
  ])("%j is %s at %i:%i", (text, code, line, column) => {
    expect(() => parseKv3Text(text, { file: "a.vdata" })).toThrow(formatError(code, { file: "a.vdata", line, column }));
  });

  test("binary input is named as such", () => {
    expect(() => parseKv3Text(encodeKv3(createKv3({})))).toThrow(/binary KV3, not text/);
  });

  test("input past a limit", () => {
    expect(() => parseValue("[".repeat(100_000))).toThrow(formatError("limit-exceeded"));
    expect(() => parseKv3Text(new Uint8Array(KV3_LIMITS.bytes + 1))).toThrow(formatError("limit-exceeded"));
  });
});

test("spans locate keys and values for splicing", () => {
  const text = `${HEADER}\r\n{ // note\r\n\t"a b" = subclass: { list = [ 1.50 /* x */, "two" ] }\r\n}`;
  const { span } = parseKv3Source(text);
  const cut = (path, from = "start") => text.slice(span(path)[from], span(path).end);
  expect(cut(["a b"])).toBe('subclass: { list = [ 1.50 /* x */, "two" ] }');
  expect(cut(["a b", "list"], "keyStart")).toBe('list = [ 1.50 /* x */, "two" ]');
  expect([cut(["a b", "list", 0]), cut(["a b", "list", 1], "keyStart")]).toEqual(["1.50", '"two"']);
  expect(span([]).end).toBe(text.length);
  expect([["b"], ["a b", "list", 2], ["a b", "list", 0, 0], [0]].map(span)).toEqual(Array(4).fill(undefined));
});

test("prints a document with its own header", () => {
  const text = `${HEADER}\n{\n\t"0" = [ 1.0, -0.0, 1.0e+21 ]\n\tb = [\n\t\tresource:"a\\tb",\n\t]\n\tc = {}\n\td = #[ 0A FF ]\n}\n`;
  expect(printKv3Text(parseKv3Text(text))).toBe(text);
});

test("prints a value to fit its surroundings", () => {
  const value = kv3.from({ a: ["x", "y"] });
  expect(printKv3Value(value, { compact: true })).toBe('{ a = [ "x", "y" ] }');
  expect(printKv3Value(kv3.from({ a: 1 }), { indent: "\t", newline: "\r\n" })).toBe("{\r\n\t\ta = 1\r\n\t}");
});
