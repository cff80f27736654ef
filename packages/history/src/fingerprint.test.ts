import { describe, expect, test } from "vitest";
import { formatTreePath } from "./fingerprint.js";
import { fingerprint } from "./fingerprint-builder.js";
import { forEachDifference, isUnchanged, plainTree } from "./index.js";
import { print } from "./test/trees.js";

test("the order of a map's members is no evidence, and that of a list's entries is", () => {
  expect(print({ a: 1, b: 2 }).digest).toBe(print({ b: 2, a: 1 }).digest);
  expect(print([1, 2]).digest).not.toBe(print([2, 1]).digest);
});

test("trees that differ only in kind, place or nesting differ", () => {
  const trees = [
    1,
    "1",
    true,
    "true",
    null,
    "null",
    "",
    {},
    [],
    [[]],
    [{}],
    [1],
    { 0: 1 },
    { a: 1, b: 2 },
    { a: 2, b: 1 },
    { a: { b: 1 } },
    { b: { a: 1 } },
  ];
  expect(new Set(trees.map((tree) => print(tree).digest)).size).toBe(trees.length);
});

test("each half of the hash collides no more often than chance on similar values", () => {
  const digests = print(Array.from({ length: 100_000 }, (_, index) => `value ${index}`)).children.map(
    ({ digest }) => digest,
  );
  expect(new Set(digests).size).toBe(digests.length);
  // Chance gives about one collision in 32 bits.
  for (const half of [0, 8])
    expect(new Set(digests.map((digest) => digest.slice(half, half + 8))).size).toBeGreaterThan(digests.length - 8);
});

test("looks members up in small and large maps", () => {
  for (const size of [3, 500]) {
    const map = print({ row: new Map(Array.from({ length: size }, (_, index) => [`key${index}`, [index]])) });
    expect(map.at(["row", "key2", 0])?.digest).toBe(print(2).digest);
    expect(map.at(["row", "missing"])).toBeUndefined();
    expect(map.leaves).toBe(size);
  }
});

describe("the six-decimal rule", () => {
  test.each([
    ["the same number", 2 / 9, 2 / 9, true],
    ["the game's number printed to six decimals", 0.222222, 2 / 9, true],
    ["one step off in the sixth decimal", 0.222223, 2 / 9, false],
    ["a number that only rounds to the game's", 0.2222221, 0.222222, false],
    ["two long numbers that round alike", 0.2222221, 2 / 9, false],
  ])("%s", (_, mod, game, expected) => {
    expect(isUnchanged(print({ row: [mod] }), print({ row: [game] }))).toBe(expected);
  });

  test("a row may mix both forms", () => {
    expect(isUnchanged(print([0.222222, 1 / 3]), print([2 / 9, 1 / 3]))).toBe(true);
  });
});

test("prints paths unambiguously", () => {
  expect(formatTreePath(["row", "list", 2, "a.b", "2"])).toBe('row.list[2]["a.b"]["2"]');
});

const wide = (size) => new Map(Array.from({ length: size }, (_, index) => [`name ${index}`, index]));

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
