import { ByteWriter } from "@modmend/binary";
import { describe, expect, test } from "vitest";
import { GENERIC_KV3_FORMAT } from "../document.js";
import {
  checkKv3Target,
  createKv3,
  decodeKv3,
  encodeKv3,
  KV3_LIMITS,
  kv3,
  kv3ToJson,
  parseKv3Text,
  printKv3Text,
  sameKv3Encoding,
} from "../index.js";
import { formatError, fromHex, v4Block } from "../test/blocks.js";
import { Kv3Type } from "../wire-types.js";
import { guidToBytes } from "./guid.js";
import { isKv3Binary } from "./signature.js";

const example = fromHex(`
  0433564b 7c161274e9069846aff2e63eb59037e7 00000000 0000 0000
  00000000 07000000 01000000 0c000000 0100 0100 38000000 38000000 00000000 00000000 00000000 00000000
  03000000 02000000 00000000 f9ffffff 01000000 02000000 02000000 00000000 000000000000e03f
  6e00 7600 6100 09 0b 08 05 8601 00ddeeff`);
const patched = (offset, ...values) => example.map((byte, index) => values[index - offset] ?? byte);

test("writes the layout of v4 byte for byte", () => {
  expect(encodeKv3(parseKv3Text('{ n = -7 v = [ 0.5, resource:"a" ] }'))).toEqual(example);
});

test("keeps the format GUID", () => {
  const format = "da0ab1f8-9722-4910-94b8-10b6a08c0934";
  const bytes = encodeKv3(createKv3({}, { format }));
  expect(bytes.subarray(4, 12)).toEqual(fromHex("f8b10ada 2297 1049"));
  expect(decodeKv3(bytes).format).toBe(format);
  expect(() => createKv3({}, { format: "generic" })).toThrow(RangeError);
});

test("reads input at any alignment, and keeps its strings when the input is reused", () => {
  const pooled = Buffer.concat([new Uint8Array(3), example]).subarray(3);
  const document = decodeKv3(pooled);
  pooled.fill(0);
  expect(kv3ToJson(document)).toEqual({ n: -7, v: [0.5, "a"] });
});

test("tells binary KV3 of any version from other bytes", () => {
  expect([example, patched(0, 9), fromHex("564b5603")].map(isKv3Binary)).toEqual([true, true, true]);
  expect([fromHex("3c212d2d"), example.subarray(0, 3), new Uint8Array(0)].some(isKv3Binary)).toBe(false);
});

describe("what no real sample has", () => {
  const v0 = (encoding, body) =>
    new ByteWriter()
      .u32(0x03564b56)
      .bytes(guidToBytes(encoding))
      .bytes(guidToBytes(GENERIC_KV3_FORMAT))
      .bytes(body)
      .finish();
  const body = "01000000 6100 09 01000000 00000000 86 14 00000000 ffffffff";

  test.each([
    ["plain v0", v0("1b860500-f7d8-40c1-ad82-75a48267e714", fromHex(body))],
    ["stored v0", v0("95791a46-95bc-4f6c-a70b-05bca1b7dfd2", fromHex(`19000080 ${body}`))],
  ])("reads %s, and translates its flag bits", (_, bytes) => {
    expect(decodeKv3(encodeKv3(decodeKv3(bytes))).getIn(["a"])).toMatchObject({ value: "a", flag: "soundevent" });
  });

  test.each([
    ["strings that are not UTF-8", { strings: [fromHex("e9 41 c0af eda080 f09f9982")], l4: [1, 0, 0], types: [9, 6] }],
    ["a repeated key", { strings: ["a"], l4: [2, 0, 0], types: [9, 13, 14] }],
    ["the bits of a signalling NaN", { strings: ["a"], l4: [1, 0, 0x7f800001], types: [9, 19] }],
  ])("keeps %s through an edit", (_, parts) => {
    const bytes = v4Block(parts);
    const edited = decodeKv3(bytes).setIn(["other"], 1).deleteIn(["other"]);
    expect(encodeKv3(edited).subarray(72)).toEqual(bytes.subarray(72));
  });

  test.each([
    ["26", { types: [26] }, { l4: [0], types: [12] }],
    ["27 with a flag", { types: [0x9b, 2] }, { l4: [1], types: [0x8c, 2] }],
    ["27 as an item type", { l1: [3], types: [24, 27] }, { l1: [3], l4: [1, 1, 1], types: [24, 12] }],
    ["26 as the item type of an empty array", { l4: [0], types: [10, 26] }, { l4: [0], types: [10, 12] }],
    ["25 as an item type", { l1: [1, 1], l4: [7], types: [24, 25, 11] }, { l1: [1, 1], l4: [7], types: [24, 24, 11] }],
  ])("lowers type %s, which the target check refuses", (_, newer, lowered) => {
    const document = decodeKv3(v4Block(newer));
    const bytes = encodeKv3(document);
    expect(() => checkKv3Target(v4Block(newer), { file: "owl" })).toThrow(formatError("type-too-new", { file: "owl" }));
    expect(bytes.subarray(72)).toEqual(v4Block(lowered).subarray(72));
    expect(() => checkKv3Target(bytes)).not.toThrow();
    expect(sameKv3Encoding(document, decodeKv3(bytes))).toBe(true);
  });

  test("reads 26 and 27 in v5, where the target check allows them", () => {
    const writer = new ByteWriter().u32(0x4b563305).bytes(guidToBytes(GENERIC_KV3_FORMAT));
    for (const field of [0, 0, 0, 1, 0, 3, 0, 15, 15, 0, 0, 0, 0, 4, 0, 11, 0, 0, 0, 1, 0, 0, 0, 0, 0])
      writer.u32(field);
    const bytes = writer.bytes(fromHex("00000000 02000000 08 1a 1b 00ddeeff")).finish();
    expect(decodeKv3(bytes).root.items()).toMatchObject([
      { value: 0, type: Kv3Type.UIntZero },
      { value: 1, type: Kv3Type.UIntOne },
    ]);
    expect(() => checkKv3Target(bytes)).not.toThrow();
  });

  test("caps the header's tally of objects", () => {
    const bytes = encodeKv3(createKv3(kv3.array(Array(70_000).fill(kv3.object()))));
    expect(bytes.subarray(44, 48)).toEqual(fromHex("ffff 0100"));
    expect(decodeKv3(bytes).root).toMatchObject({ length: 70_000, type: Kv3Type.TypedArray });
  });
});

test.each([3, 20, 200])("among %i keys, get finds the first of a repeated one and getLast the last", (count) => {
  const strings = Array.from({ length: count }, (_, index) => `key${index}`);
  const members = strings.flatMap((_, index) => [index, index]);
  const types = [9, ...Array(count + 1).fill(11)];
  const root = decodeKv3(v4Block({ strings, l4: [count + 1, ...members, 1, -1], types })).object();
  const found = ["key1", "key2", "absent"].map((key) => [root.get(key)?.value, root.getLast(key)?.value]);
  expect(found).toEqual([
    [1, -1],
    [2, 2],
    [undefined, undefined],
  ]);
  expect(root.getLast("key2")).toBe(root.values()[2]);
});

describe("refusals", () => {
  const nested = (depth) => v4Block({ l4: Array(depth).fill(1), types: [...Array(depth).fill(8), 1] });
  const repeated = (count) =>
    v4Block({ strings: ["x".repeat(100_000)], l4: [count, ...Array(count).fill(0)], types: [10, 6] });

  test.each([
    ["nothing", new Uint8Array(0), "not-kv3"],
    ["text", new TextEncoder().encode("<!-- kv3"), "not-kv3"],
    ["a newer version", patched(0, 6), "unsupported-version"],
    ["an unknown compression", patched(20, 3), "unsupported-compression"],
    ["a newer type", v4Block({ types: [28] }), "unsupported-type"],
    ["a tag with the unknown bit", v4Block({ types: [0x41, 0] }), "unsupported-type"],
    ["a newer flag", v4Block({ types: [0x81, 8] }), "unsupported-flag"],
    ["type 0", v4Block({ types: [0] }), "bad-kv3"],
    ["a string past the table", v4Block({ l4: [0], types: [6] }), "bad-kv3"],
    ["a value past its lane", v4Block({ types: [11] }), "bad-kv3"],
    ["a lane with values left over", v4Block({ l4: [5], types: [1] }), "bad-kv3"],
    ["a wrong end mark", patched(127, 0), "bad-kv3"],
    ["four billion values in six bytes", v4Block({ l4: [0xffffffff], types: [10, 1] }), "limit-exceeded"],
    ["too many values in sum", v4Block({ l4: [2, 200_000, 2_900_000], types: [10, 10, 1, 1] }), "limit-exceeded"],
    [
      "too many containers",
      v4Block({ l1: Array(750_000).fill(0), l4: [750_000], types: [10, 24, ...Array(750_000).fill(1)] }),
      "limit-exceeded",
    ],
    ["a huge buffer", patched(48, 0, 0, 0, 0x7f), "limit-exceeded"],
    ["a huge string table", patched(72, 0, 0, 0, 0x7f), "limit-exceeded"],
    ["one long string used many times", repeated(3000), "limit-exceeded"],
    ["nesting past the limit", nested(KV3_LIMITS.depth + 1), "limit-exceeded"],
  ])("%s", (_, bytes, code) => {
    expect(() => decodeKv3(bytes, { file: "a.vdata_c" })).toThrow(formatError(code, { file: "a.vdata_c" }));
  });

  test("every truncation", () => {
    for (let size = 4; size < example.length; size++) {
      expect(() => decodeKv3(example.subarray(0, size))).toThrow(formatError("truncated"));
    }
  });

  test("nesting at the limit is read and written, and one level more is not written", () => {
    const deepest = decodeKv3(nested(KV3_LIMITS.depth));
    expect(sameKv3Encoding(decodeKv3(encodeKv3(deepest)), deepest)).toBe(true);
    expect(() => encodeKv3(createKv3([deepest.root]))).toThrow(formatError("limit-exceeded"));
  });

  test("text that would be enormous is not printed", () => {
    expect(() => printKv3Text(decodeKv3(repeated(1500)))).toThrow(formatError("limit-exceeded"));
  });

  test.each(["a\0b", "\ud83d"])("the string %j is not written", (text) => {
    expect(() => encodeKv3(createKv3({ list: [text] }))).toThrow(/list\[0\] holds .* \[unwritable-string\]/);
  });
});
