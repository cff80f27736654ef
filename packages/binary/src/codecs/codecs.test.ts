import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { concatBytes, decodeUtf8, equalBytes } from "../bytes.js";
import { compressLz4, decompressLz4, decompressLz4Into, decompressZstd } from "./index.js";
import { MAX_DECOMPRESSED_BYTES } from "./output-size.js";

const fromHex = (hex) => new Uint8Array(Buffer.from(hex.replaceAll(" ", ""), "hex"));
const badCompression = expect.objectContaining({ name: "FormatError", code: "bad-compression", file: "a" });

describe("LZ4", () => {
  test.each([
    ["nothing", "00", ""],
    ["an overlapping match", "22 6162 0200 10 63", "ababababc"],
    ["lengths that go on past 255", "1f 61 0100 ff01 00", "a".repeat(276)],
    ["long literals and a long match", `ff 31 ${"6162".repeat(32)} 4000 29 10 63`, `${"ab".repeat(62)}c`],
  ])("decodes %s", (_, hex, text) => {
    expect(decodeUtf8(decompressLz4(fromHex(hex), text.length))).toBe(text);
  });

  test("a chained block reaches into the one before", () => {
    const output = new Uint8Array(9);
    const end = decompressLz4Into(fromHex("40 61626364"), output, 0);
    expect(decompressLz4Into(fromHex("00 0400 10 65"), output, end)).toBe(9);
    expect(decodeUtf8(output)).toBe("abcdabcde");
  });

  test.each([
    ["a distance of 0", "10 61 0000 00", 5],
    ["a match before the start", "10 61 0200 00", 5],
    ["missing literals", "30 61", 3],
    ["half a distance", "10 61 01", 5],
    ["an unfinished length", "1f 61 0100 ff", 275],
    ["more than was stated", "10 61 0100 00", 4],
    ["less than was stated", "10 61", 2],
    ["a size that the input cannot reach", "10 61", 100_000_000],
  ])("refuses %s", (_, hex, size) => {
    expect(() => decompressLz4(fromHex(hex), size, { file: "a" })).toThrow(badCompression);
  });
});

describe("LZ4 compression", () => {
  /** Where the last match starts and ends in the output. */
  function lastMatch(block) {
    let [at, size, match] = [0, 0, undefined];
    const length = (first) => {
      let total = first;
      for (let more = first === 15; more; more = block[at++] === 255) total += block[at];
      return total;
    };
    for (;;) {
      const token = block[at++];
      const literals = length(token >> 4);
      [at, size] = [at + literals + 2, size + literals];
      if (at > block.length) return match;
      match = { start: size, end: size + length(token & 15) + 4 };
      size = match.end;
    }
  }

  test("any bytes come back, and the last match keeps the distance from the end that the reference decoder needs", () => {
    const runs = fc.array(fc.tuple(fc.uint8Array({ max: 3, maxLength: 20 }), fc.nat(40)));
    const property = fc.property(runs, (parts) => {
      const bytes = concatBytes(parts.flatMap(([part, times]) => Array(times).fill(part)));
      const block = compressLz4(bytes);
      expect(decompressLz4(block, bytes.length)).toEqual(bytes);
      const match = lastMatch(block);
      if (match) expect([match.start <= bytes.length - 12, match.end <= bytes.length - 5]).toEqual([true, true]);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test("shrinks a repeat within 64 KiB, and leaves a more distant one and noise as they are", () => {
    const noise = (size) => new Uint8Array(createHash("shake128", { outputLength: size }).digest());
    const ratios = [1000, 70_000].map((size) => {
      const bytes = concatBytes([noise(size), noise(size)]);
      const block = compressLz4(bytes);
      expect(equalBytes(decompressLz4(block, bytes.length), bytes)).toBe(true);
      return (block.length / bytes.length).toFixed(1);
    });
    expect(ratios).toEqual(["0.5", "1.0"]);
  });
});

describe("Zstandard", () => {
  const text = "abc".repeat(10);
  // Made by the zstd command, with a checksum.
  const frame = fromHex("28b52ffd04584d0000186162630100866e085743ddc7");

  test("decodes frames that lie back to back, to a size or under a bound", () => {
    expect(decodeUtf8(decompressZstd(concatBytes([frame, frame]), 60))).toBe(text + text);
    expect(decodeUtf8(decompressZstd(frame, 30, { borrowed: true }))).toBe(text);
    expect(decodeUtf8(decompressZstd(frame, { maxSize: 2 ** 40 }))).toBe(text);
  });

  test("a result stays intact after the next call has grown the decoder's memory", () => {
    const first = decompressZstd(frame, 30);
    const runs = fromHex(`28b52ffd 00 58 ${"020010 07".repeat(299)} 030010 07`);
    expect(decompressZstd(runs, 300 * 131_072).at(-1)).toBe(7);
    expect(decodeUtf8(first)).toBe(text);
  });

  test.each([
    ["a changed literal", frame.with(frame.indexOf(0x61), 0x7a), 30],
    ["a cut frame", frame.subarray(0, -1), 30],
    ["a smaller size", frame, 29],
    ["a larger size", frame, 31],
    ["a bound that is too low", frame, { maxSize: 29 }],
    ["a negative size", frame, -1],
  ])("refuses %s, and works afterwards", (_, input, size) => {
    expect(() => decompressZstd(input, size, { file: "a" })).toThrow(badCompression);
    expect(decodeUtf8(decompressZstd(frame, 30))).toBe(text);
  });
});

test.each([decompressLz4, decompressZstd])("%o refuses a size past the limit", (decompress) => {
  expect(() => decompress(new Uint8Array(2_000_000), MAX_DECOMPRESSED_BYTES + 1)).toThrow(/limit-exceeded/);
});
