import { decompressLz4, decompressZstd } from "@modmend/binary/codecs";
import { equalBytes } from "@modmend/binary/internal";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusKv3, kv3Digest } from "@modmend/fixtures/kv3";
import { beforeAll, describe, expect, test } from "vitest";
import { checkKv3Target, decodeKv3, encodeKv3, findKv3Difference, parseKv3Text, printKv3Text } from "./index.js";
import { describeValue } from "./test/arbitraries.js";

const HEADER_SIZE = 72;
const field = (bytes, offset) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);

/** The counts and uncompressed buffers of a v5 block, less what depends on its compression. */
function v5Content(bytes) {
  const decompress = [(stored) => stored, decompressLz4, decompressZstd][field(bytes, 20)];
  const [first, second] = [72, 80].map((at) => ({
    size: field(bytes, at),
    stored: field(bytes, at + 4) || field(bytes, at),
  }));
  const buffer = (start, { size, stored }) => decompress(bytes.subarray(start, start + stored), size);
  const frameTable = field(bytes, 68);
  const counts = [0, 4, 8, 12, 16, 28, 32, 36, 40, 44, 56, 60, 64, 72, 88, 92, 96, 100, 104, 108, 112, 116];
  return {
    counts: [...counts.map((at) => field(bytes, at)), field(bytes, 48) - frameTable, second.size - frameTable],
    buffers: [buffer(120, first), buffer(120 + first.stored, second).subarray(0, second.size - frameTable)],
  };
}

describe.skipIf(!hasCorpus())("real documents", () => {
  let samples;
  const v4 = (compression) =>
    samples.filter(({ expected }) => expected.version === 4 && expected.compression === compression);

  beforeAll(async () => {
    samples = (await corpusKv3()).map((sample) => ({
      ...sample,
      document: (sample.isText ? parseKv3Text : decodeKv3)(sample.bytes, { file: sample.name }),
    }));
  });

  test("each has the digest, size and format that an independent reader found", () => {
    expect(samples.filter(({ isText }) => !isText).length).toBeGreaterThanOrEqual(618);
    for (const { name, document, expected } of samples) {
      expect({ ...document, ...kv3Digest(document) }, name).toMatchObject(expected);
    }
  });

  test("each survives v4 with its widths, flags, packing and order, and with no type above 24", () => {
    for (const { name, document, expected } of samples) {
      const bytes = encodeKv3(document);
      const again = decodeKv3(bytes);
      expect(again.version).toBe(4);
      checkKv3Target(bytes, { file: name });
      expect(findKv3Difference(document, again, "encoding"), name).toBeUndefined();
      if (expected.nodes < 100) expect(describeValue(again.root), name).toEqual(describeValue(document.root));
    }
  });

  test("the encoder gives Valve's own bytes for plain v4", () => {
    expect(v4("none").length).toBeGreaterThanOrEqual(3);
    for (const { name, bytes, document } of v4("none")) expect(equalBytes(encodeKv3(document), bytes), name).toBe(true);
  });

  test("the encoder gives Valve's own buffer and counts for v4 with LZ4", () => {
    const withoutBlobs = v4("lz4").filter(({ bytes }) => field(bytes, 56) === 0);
    expect(withoutBlobs.length).toBeGreaterThanOrEqual(56);
    for (const { name, bytes, document } of withoutBlobs) {
      const buffer = decompressLz4(bytes.subarray(HEADER_SIZE, HEADER_SIZE + field(bytes, 52)), field(bytes, 48));
      const ours = encodeKv3(document);
      expect(equalBytes(ours.subarray(HEADER_SIZE), buffer), name).toBe(true);
      expect(ours.subarray(28, 52), name).toEqual(bytes.subarray(28, 52));
    }
  });

  test.each([
    ["as they were read", (document) => document],
    ["after a trip through v4", (document) => decodeKv3(encodeKv3(document))],
  ])("v5 has Valve's own buffers and counts, and the same tree, for its blocks %s", (_, prepare) => {
    const v5 = samples.filter(({ expected }) => expected.version === 5);
    expect(v5.length).toBeGreaterThanOrEqual(463);
    for (const { name, bytes, document } of v5) {
      const written = encodeKv3(prepare(document), { version: 5 });
      const [ours, theirs] = [written, bytes].map(v5Content);
      expect(ours.counts, name).toEqual(theirs.counts);
      expect(
        ours.buffers.map((buffer, index) => equalBytes(buffer, theirs.buffers[index])),
        name,
      ).toEqual([true, true]);
      // With LZ4, the method, the frame size and the number of blob frames are Valve's too.
      if (document.compression === "lz4")
        for (const at of [20, 24, 68]) expect(field(written, at), name).toBe(field(bytes, at));
      expect(field(written, 52), name).toBe(field(written, 76) + field(written, 84));
      expect(findKv3Difference(document, decodeKv3(written), "encoding"), name).toBeUndefined();
    }
  });

  test("a tree rebuilt node by node encodes like the one that was read", () => {
    const rebuilt = (value) => {
      if (value.kind === "array") return value.withItems(value.items().map(rebuilt));
      return value.kind === "object"
        ? value.withEntries(value.entries().map(([key, member]) => [key, rebuilt(member)]))
        : value;
    };
    for (const { name, document } of samples.filter(({ expected }) => expected.nodes < 5000)) {
      expect(equalBytes(encodeKv3(document.withRoot(rebuilt(document.root))), encodeKv3(document)), name).toBe(true);
    }
  });

  test("printed text parses to the same values", () => {
    for (const { name, document } of samples.filter(({ expected }) => expected.nodes < 5000)) {
      const again = parseKv3Text(printKv3Text(document));
      expect(findKv3Difference(document, again), name).toBeUndefined();
      expect(again.format).toBe(document.format);
    }
  });
});
