import { readCorpus } from "@modmend/fixtures/corpus";
import { decodeKv3, kv3ToJson } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { timeNode } from "./process/time-node.js";
import type { Subject } from "./row.js";

/** The `DATA` of a real ability table: 204,515 values, as v5 with Zstandard. */
export function abilityTable(): Uint8Array {
  return readResource(readCorpus("deadlock/loose/purple-hand-hero-draft/scripts/abilities.vdata_c")).block("DATA");
}

/** A warm `JSON.parse` of the ability table as compact JSON. */
export const A: Subject = {
  name: "A",
  prepare() {
    // Going through bytes gives the flat string that reading a file would.
    const json = Buffer.from(JSON.stringify(kv3ToJson(decodeKv3(abilityTable())))).toString();
    return () => JSON.parse(json);
  },
};

/** The wall time of `node -e 0`. */
export const S: Subject = {
  name: "S",
  // A slow row has few runs, and one start of Node would be too rough a measure for it.
  prepare: () => () => [1, 2, 3].map(() => timeNode(["-e", "0"])).sort((a, b) => a.ms - b.ms)[1],
};
