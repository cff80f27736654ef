import { expect, test } from "vitest";
import { countUndone, listEdits, mergeEdits, narrowEdits, plainTree } from "./index.js";
import { print } from "./test/trees.js";

const base = { row: { a: 1, b: 1, gone: 1, stale: 1, retired: 1, list: ["x", "y", "z"] } };
const mod = { row: { a: 2, b: 2, stale: 1, retired: 1, list: ["m", "x", "Y", "z"] }, own: { p: 1, q: 1 } };
const game = { row: { a: 3, b: 1, gone: 1, stale: 2, late: [1, 2], list: ["x", "y", "z"] } };
const edits = { base: print(base), mod: print(mod) };

test("lists edits by entry rather than by index, with their place in today's game", () => {
  expect(listEdits(edits, print(game))).toEqual([
    { kind: "changed", path: ["row", "a"], gamePath: ["row", "a"], leaves: 1 },
    { kind: "changed", path: ["row", "b"], gamePath: ["row", "b"], leaves: 1 },
    { kind: "added", path: ["row", "list", 0], leaves: 1 },
    { kind: "changed", path: ["row", "list", 2], gamePath: ["row", "list", 1], leaves: 1 },
    { kind: "removed", path: ["row", "gone"], gamePath: ["row", "gone"], leaves: 1 },
    { kind: "added", path: ["own"], leaves: 2 },
  ]);
});

test("counts the game's changes that the mod undoes, apart from those that its author overrode", () => {
  expect(countUndone(edits, print(game))).toEqual({ reverted: 1, missing: 2, retired: 1 });
});

test.each([
  ["nothing", () => false, game],
  ["one field", ({ path }) => path.includes("b"), { row: { ...game.row, b: 2 } }],
  ["one list", ({ path }) => path.includes("list"), { row: { ...game.row, list: mod.row.list } }],
])("narrowed to %s, the rest comes from the game", (_, keep, expected) => {
  const merged = mergeEdits(print(game), [{ id: "a", edits: narrowEdits(edits, keep) }]);
  expect(merged.build(plainTree, game, new Map([["a", mod]]))).toEqual(expected);
});
