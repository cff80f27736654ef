import { describe, expect, test } from "vitest";
import { concatBytes, decodeUtf8, equalBytes, toHex } from "./bytes.js";
import { ByteReader, ByteWriter, checkLimit, encodeUtf8, FormatError } from "./index.js";

describe("writer and reader", () => {
  const written = new ByteWriter(1)
    .u8(1)
    .u16(0x302)
    .align(4)
    .u32(0)
    .u64(2n ** 64n - 2n)
    .f32(1.5)
    .u32(-7)
    .cString("é")
    .bytes(encodeUtf8("DATA"))
    .patchU32(4, 23)
    .finish();

  test("the writer is little-endian, and grows", () => {
    expect(toHex(written)).toBe("0102030017000000feffffffffffffff0000c03ff9ffffffc3a90044415441");
  });

  test("the reader gets the same values from a view into a larger buffer", () => {
    const reader = new ByteReader(concatBytes([Uint8Array.of(9), written]).subarray(1));
    expect([reader.u8(), reader.u16(), reader.skip(1), reader.relativeOffset()]).toEqual([1, 0x302, 3, 27]);
    expect([reader.u64(), reader.f32(), reader.i32(), reader.cString()]).toEqual([2n ** 64n - 2n, 1.5, -7, "é"]);
    expect([reader.position, reader.fourCC(), reader.remaining]).toEqual([27, "DATA", 0]);
  });

  test.each([["u32"], ["u64"], ["cString"], ["bytes", 3], ["bytes", -1], ["skip", NaN], ["seek", 4], ["seek", -1]])(
    "%s(%s) past the end names the file and the offset",
    (method, argument) => {
      const reader = new ByteReader(Uint8Array.of(1, 2, 3), { file: "a.bin" });
      reader.u8();
      expect(() => reader[method](argument)).toThrow(/^a\.bin at 0x1: .* \[truncated\]$/);
    },
  );
});

test("bytes compare by content and length", () => {
  expect(
    [[1, 2], [1, 3], [1], [1, 2, 0]].map((other) => equalBytes(Uint8Array.of(1, 2), Uint8Array.from(other))),
  ).toEqual([true, false, false, false]);
});

test("UTF-8 keeps a byte order mark, and replaces invalid bytes", () => {
  expect(decodeUtf8(Uint8Array.of(0xef, 0xbb, 0xbf, 0x61, 0xff))).toBe("\ufeffa\ufffd");
});

test.each([
  [{}, "it broke [bad]"],
  [{ file: "a", offset: 28 }, "a at 0x1c: it broke [bad]"],
  [{ file: "a", line: 2 }, "a line 2: it broke [bad]"],
  [{ line: 2, column: 5, offset: 9 }, "line 2, column 5: it broke [bad]"],
])("an error at %j says where it is", (place, message) => {
  expect(new FormatError("bad", { ...place, reason: "it broke" })).toMatchObject({ ...place, code: "bad", message });
});

test("a limit allows itself, and refuses more or not a number", () => {
  expect(() => checkLimit("entries", 5, 5)).not.toThrow();
  expect(() => checkLimit("entries", 6, 5, { file: "a" })).toThrow(
    "a: it has 6 entries, and the limit is 5 [limit-exceeded]",
  );
  expect(() => checkLimit("entries", NaN, 5)).toThrow(FormatError);
});
