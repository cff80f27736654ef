import { crc32 } from "@modmend/binary";
import { corpusKv3 } from "@modmend/fixtures/kv3";
import type { PlainTree } from "@modmend/history";
import { fingerprint, plainTree } from "@modmend/history";
import { decodeKv3, kv3ToJson } from "@modmend/kv3";
import { packTrees } from "../../../packages/history/src/codec/pack-trees.js";
// A checksum guards every public way in, so these targets go behind it.
import { encodeTrees, openTrees } from "../../../packages/history/src/codec/stored-trees.js";
import { unpackTrees } from "../../../packages/history/src/codec/unpack-trees.js";
import { mutateBytes } from "../mutate-bytes.js";
import type { Target } from "../target.js";

const CHECKSUM_OFFSET = 8;
const CHECKED_FROM = 12;

/** Pairs of small real trees, stored as a history stores its versions. */
async function envelopes(): Promise<Uint8Array[]> {
  const small = (await corpusKv3()).filter(({ isText, expected }) => !isText && expected.nodes <= 100);
  const trees = small.map(({ bytes }) => fingerprint(plainTree, kv3ToJson(decodeKv3(bytes)) as PlainTree));
  return trees.map((_, index) => encodeTrees({ trees: trees.slice(index, index + 2), notes: null }));
}

export const historyTargets: Target[] = [
  {
    name: "history-envelope",
    seeds: envelopes,
    run(seed, random) {
      const bytes = Buffer.from(mutateBytes(seed, random));
      if (bytes.length >= CHECKED_FROM) bytes.writeUInt32LE(crc32(bytes.subarray(CHECKED_FROM)), CHECKSUM_OFFSET);
      return openTrees(bytes).trees();
    },
  },
  {
    name: "history-trees",
    seeds: envelopes,
    run(seed, random) {
      const packed = packTrees(openTrees(seed).trees());
      return unpackTrees({ ...packed, steps: mutateBytes(packed.steps, random) }, undefined).map(
        ({ digest }) => digest,
      );
    },
  },
];
