import { snapshot } from "@modmend/fixtures/node";
import { decodeKv3, encodeKv3, parseKv3Text, sameKv3Encoding, walkKv3 } from "@modmend/kv3";
import type { Row } from "../row.js";
import { A, abilityTable } from "../yardsticks.js";

export const kv3Rows: Row[] = [
  {
    id: "kv3/decode",
    name: "Decode the ability table (v5, Zstandard)",
    yardstick: A,
    target: 0.3,
    prepare() {
      const bytes = abilityTable();
      // Asking for a key decodes the whole string table, so nothing is left for later.
      return () => decodeKv3(bytes).object().keys();
    },
  },
  {
    id: "kv3/encode",
    name: "Encode it as v4",
    yardstick: A,
    target: 0.3,
    prepare() {
      const table = decodeKv3(abilityTable());
      return () => encodeKv3(table);
    },
  },
  {
    id: "kv3/encode-v5",
    name: "Encode it as v5 with LZ4",
    yardstick: A,
    target: 0.7,
    prepare() {
      const table = decodeKv3(abilityTable());
      return () => encodeKv3(table, { version: 5 });
    },
  },
  {
    id: "kv3/encode-edited",
    name: "Change one value and encode it",
    yardstick: A,
    target: 0.6,
    prepare() {
      const table = decodeKv3(abilityTable());
      return () => encodeKv3(table.setIn(["generic_data_type"], "edited"));
    },
  },
  {
    id: "kv3/walk",
    name: "Read every key and value of it",
    yardstick: A,
    prepare() {
      const table = decodeKv3(abilityTable());
      return () => {
        let matches = 0;
        walkKv3(table, { enter: ({ key, value }) => (matches += key === value ? 1 : 0) });
        return matches;
      };
    },
  },
  {
    id: "kv3/compare",
    name: "Compare two copies of it",
    yardstick: A,
    prepare() {
      const table = decodeKv3(abilityTable());
      const copy = decodeKv3(encodeKv3(table));
      return () => sameKv3Encoding(table, copy);
    },
  },
  {
    id: "kv3/text",
    name: "Parse build 6405's heroes.vdata text",
    yardstick: A,
    target: 0.7,
    prepare() {
      const path = "scripts/heroes.vdata";
      const text = snapshot(6405, { only: /^scripts\/heroes/ }).sources[path];
      if (!text) throw new Error(`Build 6405 has no ${path}`);
      return () => parseKv3Text(text);
    },
  },
];
