import { decodeRawText, encodeRawText } from "@modmend/binary/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkKv3Target,
  createKv3,
  decodeKv3,
  encodeKv3,
  kv3,
  parseKv3Text,
  printKv3Text,
  printKv3Value,
  sameKv3Encoding,
  sameKv3Value,
  walkKv3,
} from "./index.js";
import { anyValue, describeValue } from "./test/arbitraries.js";
import { Kv3Type } from "./wire-types.js";

const check = (...args) => fc.assert(fc.property(...args), { seed: 3, numRuns: 300 });
const reread = (value) => decodeKv3(encodeKv3(createKv3(value)));

test("any tree survives v4, and encodes to the same bytes again", () => {
  check(anyValue, (value) => {
    const bytes = encodeKv3(createKv3(value));
    const again = decodeKv3(bytes);
    checkKv3Target(bytes);
    expect(describeValue(again.root)).toEqual(describeValue(value));
    expect(sameKv3Encoding(again, value)).toBe(true);
    expect(encodeKv3(again)).toEqual(bytes);
  });
});

test("any tree survives v5, and encodes to the same bytes again", () => {
  check(anyValue, (value) => {
    const bytes = encodeKv3(createKv3(value), { version: 5 });
    const again = decodeKv3(bytes);
    expect([again.version, again.compression]).toEqual([5, "lz4"]);
    expect(describeValue(again.root)).toEqual(describeValue(value));
    expect(encodeKv3(again, { version: 5 })).toEqual(bytes);
  });
});

test("in v5 only short arrays of numbers are auxiliary, and blobs of any size survive", () => {
  const rows = (...items) => kv3.array(items.map(kv3.from), Kv3Type.ShortTypedArray);
  const blobs = [0, 16384, 40_000].map((length) => Uint8Array.from({ length }, (_, index) => (index * index) >> 5));
  const one = kv3.integer(1, Kv3Type.UIntOne);
  const document = createKv3({
    numbers: [2, 3],
    text: ["a"],
    grid: rows([2], [3]),
    mixed: rows([2], ["a"]),
    one,
    blobs,
  });
  const again = decodeKv3(encodeKv3(document, { version: 5 }));
  const types = again
    .object()
    .values()
    .map(({ type, itemType }) => [type, itemType]);
  expect(types.slice(0, 5)).toEqual([
    [25, 11],
    [24, 6],
    [24, 25],
    [24, 24],
    [27, undefined],
  ]);
  expect(sameKv3Encoding(again, document)).toBe(true);
});

test("any tree survives text, on many lines or one", () => {
  check(anyValue, (value) => {
    expect(sameKv3Value(parseKv3Text(printKv3Text(createKv3(value))), value)).toBe(true);
    const compact = printKv3Value(value, { compact: true });
    expect(compact).not.toContain("\n");
    expect(sameKv3Value(parseKv3Text(`{ a = ${compact} }`).getIn(["a"]), value)).toBe(true);
  });
});

test("a subtree of one document can be set anywhere in another, and the original is unchanged", () => {
  check(anyValue, anyValue, fc.nat(), (host, guest, choice) => {
    const document = reread(host);
    const paths = [];
    walkKv3(document, { enter: (cursor) => paths.push(cursor.path()) });
    const path = paths[choice % paths.length];
    const edited = document.setIn(path, reread(guest).root);
    const again = decodeKv3(encodeKv3(edited));
    expect(describeValue(again.root)).toEqual(describeValue(edited.root));
    expect(sameKv3Value(again.getIn(path), guest)).toBe(true);
    expect(sameKv3Value(again.setIn(path, document.getIn(path)), host)).toBe(true);
    expect(describeValue(document.root)).toEqual(describeValue(host));
  });
});

test("any bytes survive as a string", () => {
  const pieces = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: "binary" }).map((text) => new TextEncoder().encode(text)),
  );
  check(fc.array(pieces), (parts) => {
    const bytes = Uint8Array.from(parts.flatMap((part) => [...part]));
    expect(encodeRawText(decodeRawText(bytes))).toEqual(bytes);
  });
});

test("a decimal reads as the nearest float", () => {
  check(fc.stringMatching(/^-?\d{1,9}\.\d{0,9}$/), (word) => {
    expect(parseKv3Text(`{ a = ${word} }`).getIn(["a"]).value).toBe(Number(word));
  });
});
