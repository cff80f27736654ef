import { readFileSync } from "node:fs";
import { FormatError } from "@modmend/binary";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase85, toBase85 } from "./codec/base85.js";
import { packTrees } from "./codec/pack-trees.js";
import { encodeTrees, openTrees } from "./codec/stored-trees.js";
import { unpackTrees } from "./codec/unpack-trees.js";
import { decodeFingerprint, encodeFingerprint, freezeEdits, isUnchanged, listEdits, thawEdits } from "./index.js";
import { anyTree, print } from "./test/trees.js";

const SEEDED = { seed: 1, numRuns: 300 };
const base = print({ row: { a: 1, gone: 1, list: [1, 2] } });
const mod = print({ row: { a: 2, list: [1, 2, 3] }, own: 1 });
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8").trim();

test("frozen edits thaw to the same base", () => {
  fc.assert(
    fc.property(anyTree, anyTree, (old, now) => {
      const edits = { base: print({ old }), mod: print({ old: now }) };
      expect(thawEdits(freezeEdits(edits), edits.mod)?.base.digest).toBe(edits.base.digest);
    }),
    SEEDED,
  );
});

test.each([1, 2])("the stored samples with fingerprint data of version %i open", (version) => {
  expect(listEdits(thawEdits(sample(`edits-${version}.txt`), mod))).toEqual(listEdits({ base, mod }));
  expect(decodeFingerprint(sample(`fingerprint-${version}.txt`)).digest).toBe(base.digest);
});

test("frozen edits are for one content only", () => {
  expect(thawEdits(freezeEdits({ base, mod }), base)).toBeUndefined();
});

test.each([
  ["foreign text", () => "hello", "damaged-history"],
  ["a cut list", (text) => text.slice(0, -3), "damaged-history"],
  ["a newer list", (text) => text.replace("-1:", "-2:"), "unsupported-history-version"],
])("refuses %s", (_, spoil, code) => {
  expect(() => thawEdits(spoil(freezeEdits({ base, mod })), mod)).toThrow(expect.objectContaining({ code }));
});

test("a fingerprint keeps its rounded form through storage", () => {
  expect(isUnchanged(print([0.222222]), decodeFingerprint(encodeFingerprint(print([2 / 9]))))).toBe(true);
});

test("any sequence of trees survives storage, and any bytes Base85", () => {
  fc.assert(
    fc.property(fc.array(anyTree), fc.uint8Array(), (trees, bytes) => {
      const prints = trees.map(print);
      const read = openTrees(encodeTrees({ trees: prints, notes: null })).trees();
      expect(read.map(({ digest }) => digest)).toEqual(prints.map(({ digest }) => digest));
      expect([...fromBase85(toBase85(bytes))]).toEqual([...bytes]);
    }),
    SEEDED,
  );
});

test("a damaged stream behind a good checksum throws only FormatError", () => {
  const packed = packTrees([base, mod]);
  let refused = 0;
  for (const offset of packed.steps.keys()) {
    for (const byte of [0, 1, 7, 0x7c, 0xff]) {
      try {
        unpackTrees({ ...packed, steps: packed.steps.with(offset, byte) }, "sample");
      } catch (error) {
        expect(error).toBeInstanceOf(FormatError);
        refused++;
      }
    }
  }
  expect(refused).toBeGreaterThan(packed.steps.length);
});

test.each([0.5, { toString: 1 }])("refuses an edit at the index %j", (step) => {
  const list = print([[1], 2]);
  const text = `modmend-edits-1:${toBase85(encodeTrees({ trees: [], notes: [list.digest, [[step, []]]] }))}`;
  expect(() => thawEdits(text, list)).toThrow(expect.objectContaining({ code: "damaged-history" }));
});

test("refuses more trees than could be kept", () => {
  const bytes = encodeTrees({ trees: Array(2_000_001).fill(base), notes: null });
  expect(() => openTrees(bytes)).toThrow(FormatError);
});
