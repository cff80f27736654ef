import assert from "node:assert";
import { encodeUtf8 } from "@modmend/binary";
import { decompressLz4, decompressZstd } from "@modmend/binary/codecs";
import { orUndefined } from "@modmend/binary/internal";
import { corpusKv3 } from "@modmend/fixtures/kv3";
import { decodeKv3, encodeKv3, parseKv3Text, printKv3Text, sameKv3Encoding, sameKv3Value } from "@modmend/kv3";
import { mutateBytes, mutateText } from "../mutate-bytes.js";
import type { Target } from "../target.js";

/** Offsets in a v5 header. */
const V5 = { compression: 20, blobs: 56, sizes: [72, 80], size: 120 };

async function blocks(maxValues: number, { version, compression }: { version?: number; compression?: string } = {}) {
  return (await corpusKv3())
    .filter(({ isText, bytes, expected }) => !isText && expected.nodes <= maxValues && bytes.length <= 16_384)
    .filter(({ expected }) => !version || (expected.version === version && expected.compression === compression))
    .map(({ bytes }) => bytes);
}

function field(bytes: Uint8Array, offset: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset, true);
}

/** The two buffers of a v5 block, as stored, with their sizes after decompression. */
function buffersOf(block: Uint8Array) {
  let end = V5.size;
  return V5.sizes.map((offset) => {
    const start = end;
    end += field(block, offset + 4);
    return { stored: block.subarray(start, end), size: field(block, offset) };
  });
}

function withoutLz4(block: Uint8Array): Uint8Array {
  const buffers = buffersOf(block).map(({ stored, size }) => decompressLz4(stored, size));
  return new Uint8Array(
    Buffer.concat([block.subarray(0, V5.size), ...buffers]).fill(0, V5.compression, V5.compression + 4),
  );
}

/** Whatever is read must survive being written, so here even a `FormatError` is a fault. */
function decodeAndRewrite(bytes: Uint8Array): void {
  const document = decodeKv3(bytes);
  for (const version of [4, 5] as const) {
    assert(orUndefined(() => sameKv3Encoding(decodeKv3(encodeKv3(document, { version })), document)));
  }
}

export const kv3Targets: Target[] = [
  { name: "kv3-binary", seeds: () => blocks(1000), run: (seed, random) => decodeAndRewrite(mutateBytes(seed, random)) },
  {
    // Damage to compressed bytes seldom gets past the codec, so these seeds are decompressed first.
    name: "kv3-decompressed",
    seeds: async () => [
      ...(await blocks(300)).map((block) => encodeKv3(decodeKv3(block))),
      ...(await blocks(1000, { version: 5, compression: "lz4" }))
        .filter((block) => field(block, V5.blobs) === 0)
        .map(withoutLz4),
    ],
    run: (seed, random) => decodeAndRewrite(mutateBytes(seed, random)),
  },
  {
    name: "kv3-text",
    async seeds() {
      const texts = (await corpusKv3()).filter(({ isText }) => isText).map(({ bytes }) => bytes);
      const printed = (await blocks(100)).map((block) => encodeUtf8(printKv3Text(decodeKv3(block))));
      return printed.flatMap((text, index) => [text, texts[index % texts.length] ?? text]);
    },
    run(seed, random) {
      const document = parseKv3Text(mutateText(seed, random));
      assert(orUndefined(() => sameKv3Value(parseKv3Text(printKv3Text(document)), document)));
      encodeKv3(document);
    },
  },
  {
    name: "lz4",
    seeds: () => blocks(20_000, { version: 5, compression: "lz4" }),
    run(block, random) {
      const { stored, size } = random.pick(buffersOf(block));
      assert.equal(decompressLz4(mutateBytes(stored, random), size).length, size);
    },
  },
  {
    name: "zstd",
    // Valve uses Zstandard only for large blocks. These are the smallest of their frames.
    async seeds() {
      const large = (await corpusKv3()).filter(
        ({ expected }) => expected.version === 5 && expected.compression === "zstd",
      );
      const frames = large.flatMap(({ bytes }) => buffersOf(bytes)).toSorted((a, b) => a.size - b.size);
      return frames.slice(0, 3).map(({ stored }) => stored);
    },
    run: (frame, random) => decompressZstd(mutateBytes(frame, random), { maxSize: 2 ** 20 }),
  },
];
