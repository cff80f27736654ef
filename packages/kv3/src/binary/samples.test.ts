import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { createKv3, decodeKv3, encodeKv3, findKv3Difference, kv3 } from "../index.js";
// Made by scripts/generate-samples.mjs.
import samples from "./samples/blocks.json" with { type: "json" };

const bytesOf = ({ deflated }) => new Uint8Array(inflateSync(Buffer.from(deflated, "base64")));
const expected = createKv3({
  model: kv3.string("models/knight/knight/knight.vmdl", "resource"),
  health: -7,
  scales: Array(40).fill(0.5),
  pixels: Uint8Array.from({ length: 20_000 }, (_, index) => index % 7),
});

test.each(samples)("reads v$version with compression $compression, and refuses it cut short", (sample) => {
  const document = decodeKv3(bytesOf(sample));
  expect([document.version, document.compression]).toEqual([sample.version, sample.compression]);
  expect(findKv3Difference(document, expected)).toBeUndefined();
  expect(() => decodeKv3(bytesOf(sample).subarray(0, -5))).toThrow(/\[(truncated|bad-compression|bad-kv3)\]/);
});

test("the v5 writer states the counts and uncompressed sizes of the sample", () => {
  const sample = bytesOf(samples.find(({ version, compression }) => version === 5 && compression === "lz4"));
  const withoutStoredSizes = (bytes) => bytes.slice(0, 120).fill(0, 52, 56).fill(0, 76, 80).fill(0, 84, 88);
  expect(withoutStoredSizes(encodeKv3(expected, { version: 5 }))).toEqual(withoutStoredSizes(sample));
});
