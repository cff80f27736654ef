import fc from "fast-check";
import { expect, test } from "vitest";
import { packTrees } from "./codec/pack-trees.js";
import { unpackTrees } from "./codec/unpack-trees.js";
import { withEntries } from "./derive.js";
import { encodeFingerprint } from "./index.js";
import { NodePool } from "./node-pool.js";
import { anyTree, print } from "./test/trees.js";

const countNodes = (trees) => {
  const seen = new Set(trees);
  for (const node of seen) for (const child of node.children) seen.add(child);
  return seen.size;
};

test("a shared tree is stored as the same bytes, whatever the pool held before", () => {
  fc.assert(
    fc.property(anyTree, anyTree, (before, tree) => {
      const [, shared] = new NodePool().share([print(before), print(tree)]);
      expect([shared.digest, encodeFingerprint(shared)]).toEqual([print(tree).digest, encodeFingerprint(print(tree))]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a tree that is there already takes no room, and one in another order keeps its own", () => {
  const pool = new NodePool();
  const [first, again, turned] = [
    { a: 1, b: 1 },
    { a: 1, b: 1 },
    { b: 1, a: 1 },
  ].map((it) => pool.share([print(it)])[0]);
  expect(again).toBe(first);
  expect([turned.digest, turned.names()]).toEqual([first.digest, ["b", "a"]]);
});

test("versions of a table hold only their differences, when shared and when read back", () => {
  const table = (changed) =>
    print(
      new Map(Array.from({ length: 200 }, (_, row) => [`row ${row}`, { id: row, cost: row === changed ? -1 : 1 }])),
    );
  const versions = Array.from({ length: 100 }, (_, index) => table(index));
  const pool = new NodePool();
  expect(countNodes(versions)).toBeGreaterThan(60_000);
  expect(countNodes(versions.flatMap((version) => pool.share([version])))).toBeLessThan(700);
  expect(countNodes(unpackTrees(packTrees(versions), undefined))).toBeLessThan(700);
});

test("a stored tree cannot get past the limit on depth by resting on earlier ones", () => {
  const chain = (length) => {
    const trees = [print([1])];
    while (trees.length < length) trees.push(withEntries(trees[0], [trees.at(-1)]));
    return packTrees(trees.flatMap((tree) => [tree, print(0)]));
  };
  expect(unpackTrees(chain(601), undefined)).toHaveLength(1202);
  expect(() => unpackTrees(chain(602), undefined)).toThrow(/levels of nesting/);
});

test("without the pool, the same trees come back, and versions still hold only their differences", () => {
  const exactly = (trees) => trees.map(encodeFingerprint);
  const readBack = (trees) => unpackTrees(packTrees(trees, { pooled: false }), undefined);
  fc.assert(
    fc.property(fc.array(anyTree), (trees) => {
      const prints = [...trees, ...trees.toReversed()].map(print);
      expect(exactly(readBack(prints))).toEqual(exactly(prints));
    }),
    { seed: 1, numRuns: 50 },
  );
  const tokens = (from) =>
    Array.from({ length: 5000 }, (_, index) => [`token ${from + index}`, `text ${index % 4000}`]);
  const versions = [
    tokens(0),
    [...tokens(0), ["token 7", "again"], ["more", { "token 1": 1 }]],
    tokens(0).reverse(),
  ].map((it) => print(new Map(it)));
  expect(exactly(readBack(versions))).toEqual(exactly(versions));
  expect(countNodes(readBack(versions))).toBeLessThan(5020);
});
