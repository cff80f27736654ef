import fc from "fast-check";
import { expect, test } from "vitest";
import { shared, withEntries } from "../derive.js";
import {
  decodeFingerprint,
  encodeFingerprint,
  fingerprint,
  forEachDifference,
  listEdits,
  matchBaseline,
  mergeEdits,
  plainTree,
} from "../index.js";
import { anyTree, print } from "../test/trees.js";
import { currentForest, retireForest } from "./current.js";
import { Forest, LABEL_SHIFT, LEAF, MAP } from "./forest.js";

const wide = (size, value = (index) => index) =>
  new Map(Array.from({ length: size }, (_, index) => [`name ${index}`, value(index)]));

test("trees from different forests give what those from one do", () => {
  const rebase = (trees, between) => {
    const [old, mod, game] = trees.map((tree) => {
      between();
      return print({ row: tree, same: [2 / 9] });
    });
    const { edits } = matchBaseline(mod, { declared: { fingerprint: old } });
    between();
    const merged = mergeEdits(game, [{ id: "a", edits }]);
    between();
    return [listEdits(edits, game), merged.conflicts, merged.stranded, encodeFingerprint(merged.fingerprint)];
  };
  fc.assert(
    fc.property(fc.tuple(anyTree, anyTree, anyTree), (trees) => {
      expect(rebase(trees, retireForest)).toEqual(rebase(trees, () => {}));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a tree that is there already takes no room, and one in another order keeps its own", () => {
  const first = shared(print({ a: [1, "x"], b: { c: 2 } }));
  const { length } = currentForest();
  shared(print({ a: [1, "x"], b: { c: 2 } }));
  expect(currentForest().length).toBe(length);
  const turned = shared(decodeFingerprint(encodeFingerprint(print({ b: { c: 2 }, a: [1, "x"] }))));
  expect([turned.digest, turned.names()]).toEqual([first.digest, ["b", "a"]]);
  expect(currentForest().length).toBeGreaterThan(length);
});

test("a full forest is replaced, but not for one large tree, and a later tree is in none that it could keep alive", () => {
  retireForest();
  const full = currentForest();
  const grow = (prefix) => {
    for (let index = 0; index < 260_000; index++) full.name(`${prefix} ${index}`);
    return print(wide(300));
  };
  const kept = shared(grow("first"));
  expect(currentForest()).toBe(full);
  const later = grow("second");
  expect(currentForest()).not.toBe(full);
  expect(currentForest().length).toBe(1);
  expect(listEdits({ base: kept, mod: later })).toEqual([]);
  expect(listEdits({ base: kept, mod: print(wide(301)) }).map(({ path }) => path)).toEqual([["name 300"]]);
});

test.each([5, 500])("members are found by name among %i in any order", (size) => {
  const turned = new Map([["own", 1], ...[...wide(size)].slice(1).reverse()]).set("name 2", "changed");
  const found = [];
  forEachDifference(print(turned), print(wide(size)), (name, ours, theirs) => found.push([name, !!ours, !!theirs]));
  expect(found).toEqual([
    ["own", true, false],
    ["name 2", true, true],
    ["name 0", false, true],
  ]);
});

test("a repeated name has its first place and its last value", () => {
  const repeating = {
    ...plainTree,
    forEachMember: (map, visit) => plainTree.forEachMember(map, (name, member) => visit(name.toLowerCase(), member)),
  };
  const tree = fingerprint(repeating, { a: 1, b: { a: 2 }, A: 3 });
  expect([tree.names(), tree.digest]).toEqual([["a", "b"], print({ a: 3, b: { a: 2 } }).digest]);
});

test.each([
  [
    "leaves that differ only when rounded",
    (forest, index) => forest.leaf({ hi: 1, lo: 2 }, { hi: index, lo: 0 }, LEAF),
  ],
  [
    "maps whose labels and names go together",
    (forest, index) => {
      const traits = MAP | (index << LABEL_SHIFT);
      forest.push(traits, forest.leaf({ hi: 1, lo: 2 }, { hi: 1, lo: 2 }, LEAF));
      forest.branch(traits, 0);
    },
  ],
])("%s, as a forged edit list can have, do not all look alike to the table", (_, add) => {
  const forest = new Forest(1 << 16);
  for (let index = 0; index < 2000; index++) forest.name(`${index}`);
  for (let index = 1; index <= 200; index++) add(forest, index);
  expect(new Set(forest.table.filter((_, place) => place % 2 === 0)).size).toBeGreaterThan(100);
});

test("a tree that is deeper than the call stack outlives its forest", () => {
  let base = print([1]);
  for (let depth = 0; depth < 50_000; depth++) base = withEntries(base, [base]);
  retireForest();
  expect(listEdits({ base, mod: print([1]) })).toEqual([{ kind: "changed", path: [0], leaves: 1 }]);
  expect(withEntries(base, base.children).digest).toBe(base.digest);
});
