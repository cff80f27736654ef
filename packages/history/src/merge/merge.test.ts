import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { merge, print } from "../test/trees.js";
import { VANILLA } from "./contest.js";

describe("several mods", () => {
  const base = { row: { a: 1, b: 1, inner: { x: 1 } } };
  const game = { row: { a: 2, b: 2, inner: { x: 1 }, late: 1 } };
  const edit = (fields) => ({ row: { ...base.row, ...fields } });

  test("different fields both take effect, and the same edit twice is no conflict", () => {
    expect(merge(base, game, [edit({ a: 5 }), edit({ a: 5, b: 6 })])).toMatchObject({
      conflicts: [],
      tree: { row: { a: 5, b: 6, late: 1 } },
    });
  });

  test.each([
    [undefined, "a", 5],
    ["b", "b", 6],
    [VANILLA, VANILLA, 2],
    ["a stranger", "a", 5],
  ])("the same field is a conflict: choosing %s", (choice, winner, a) => {
    const result = merge(base, game, [edit({ a: 5 }), edit({ a: 6, b: 7 })], { choose: () => choice });
    expect(result).toMatchObject({
      conflicts: [{ kind: "mods", path: ["row", "a"], winner }],
      tree: { row: { a, b: 7 } },
    });
  });

  test("a deletion conflicts with an edit inside it", () => {
    const mods = [{ row: { a: 1, b: 1 } }, edit({ inner: { x: 9 } })];
    expect(merge(base, game, mods).tree).toEqual({ row: { a: 2, b: 2, late: 1 } });
    expect(merge(base, game, mods, { choose: () => "b" })).toMatchObject({
      conflicts: [{ path: ["row", "inner"] }],
      tree: { row: { inner: { x: 9 } } },
    });
  });

  test("two definitions of one new row are never mixed", () => {
    const result = merge(base, game, [
      { ...base, own: { x: 1 } },
      { ...base, own: { y: 1 } },
    ]);
    expect(result.conflicts).toMatchObject([{ path: ["own"] }]);
    expect(result.tree.own).toEqual({ x: 1 });
  });

  test("two colours are never mixed", () => {
    const result = merge({ c: [0, 0, 0] }, { c: [0, 0, 0] }, [{ c: [9, 9, 0] }, { c: [0, 5, 5] }]);
    expect(result).toMatchObject({ conflicts: [{ path: ["c"] }], tree: { c: [9, 9, 0] } });
  });

  test.each([
    [
      [230, 25, 25],
      [230, 220, 25],
      [230, 25, 255],
    ],
    [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ],
  ])("nor are two that change different parts of %j, or one and a patch", (old, first, second) => {
    const result = merge({ c: old }, { c: old }, [{ c: first }, { c: second }]);
    expect(result).toMatchObject({ conflicts: [{ path: ["c"] }], tree: { c: first } });
    expect(merge({ c: old }, { c: second }, [{ c: first }])).toMatchObject({ conflicts: [], tree: { c: first } });
    expect(merge({ c: old }, { c: second }, [{ c: old }]).tree).toEqual({ c: second });
  });

  test("a longer row of numbers is merged by entry, and a part that the game adds to a colour stays", () => {
    expect(merge([1, 2, 3, 4, 5], [1, 2, 3, 4, 9], [[7, 2, 3, 4, 5]]).tree).toEqual([7, 2, 3, 4, 9]);
    expect(merge([1, 2, 3], [1, 2, 3, 255], [[7, 2, 3]]).tree).toEqual([7, 2, 3, 255]);
  });

  test("one mod's insertion does not move another's edit", () => {
    expect(
      merge(
        ["x", "y"],
        ["x", "y"],
        [
          ["n", "x", "y"],
          ["x", "Y"],
        ],
      ),
    ).toMatchObject({ conflicts: [], tree: ["n", "x", "Y"] });
  });

  test("different insertions at one place conflict", () => {
    expect(
      merge(
        ["x"],
        ["x"],
        [
          ["x", "a"],
          ["x", "b"],
        ],
      ),
    ).toMatchObject({ conflicts: [{ kind: "mods" }], tree: ["x", "a"] });
  });
});

describe("fields that the game has removed or reshaped", () => {
  const base = { row: { gone: { x: 1, y: 1 }, weight: 1 } };
  const game = { row: { weight: { value: 1 } } };
  const mod = { row: { gone: { x: 2, y: 1 }, weight: 2 } };

  test("edits to them are reported", () => {
    const { tree, stranded } = merge(base, game, [mod]);
    expect(tree).toEqual(game);
    expect(stranded).toEqual([
      { mod: "a", path: ["row", "gone"], reason: "removed", kept: false },
      { mod: "a", path: ["row", "weight"], reason: "reshaped", kept: false },
    ]);
  });

  test("unedited ones and deletions from them are not", () => {
    expect(merge(base, game, [{ row: { gone: { x: 1 }, weight: 1 } }])).toMatchObject({ tree: game, stranded: [] });
  });

  test("the deletion of a reshaped field is reported", () => {
    expect(merge(base, game, [{ row: {} }])).toMatchObject({ tree: game, stranded: [{ path: ["row", "weight"] }] });
  });

  test("the policy can put a removed node back whole", () => {
    expect(merge(base, game, [mod], { keepsRemoved: () => true }).tree.row.gone).toEqual({ x: 2, y: 1 });
  });
});

describe("lists that the game has changed", () => {
  const stat = (name, value) => ({ name, value });

  test.each([
    ["an entry that shifted", ["x", "y"], ["x", "Y"], ["n", "x", "y"], ["n", "x", "Y"]],
    ["an entry that moved", ["x", "y", "z"], ["X", "y", "z"], ["y", "z", "x"], ["y", "z", "X"]],
    ["a removal", ["x", "y"], ["y"], ["n", "x", "y"], ["n", "y"]],
    ["an insertion between the same neighbours", ["x", "y"], ["x", "m", "y"], ["n", "x", "y"], ["n", "x", "m", "y"]],
    [
      "a named entry that shifted and changed",
      [stat("x", 1), stat("y", "2m")],
      [stat("x", 1), stat("y", "9m")],
      [stat("y", "3m")],
      [stat("y", "9m")],
    ],
    ["a repeated entry that shifted", [..."abab"], [..."abAb"], [..."nabab"], [..."nabAb"]],
    ["numbers changed in place", [1, 2, 3, 4, 0], [9, 2, 3, 4, 0], [5, 6, 3, 4, 0], [9, 6, 3, 4, 0]],
    ["numbers after an insertion", [10, 20], [10, 25], [5, 10, 20], [5, 10, 25]],
    ["the very edit that the game has made", ["x"], ["x", "n"], ["x", "n"], ["x", "n"]],
  ])("lands %s", (_, base, mod, game, tree) => {
    expect(merge(base, game, [mod])).toMatchObject({ conflicts: [], tree });
  });

  test.each([
    ["an entry that the game replaced", [stat("x", 1)], [stat("x", 9)], [stat("y", 1)]],
    ["a name that the game replaced", ["x", "y"], ["x", "m"], ["x", "n"]],
    ["an entry that the game removed", ["x", "y"], ["x", "Y"], ["x"]],
    [
      "one of two equal entries, of which one is left",
      [stat("x", 1), stat("x", 1)],
      [stat("x", 9), stat("x", 1)],
      [stat("x", 1)],
    ],
    ["a repeated entry in a list that the game reordered", [..."ababab"], [..."abAbab"], [..."bababa"]],
    ["an insertion where the game has inserted too", ["x"], ["x", "m"], ["x", "n"]],
    ["an entry that the game has added elsewhere", ["x", "y"], ["x", "y", "m"], ["m", "x", "y"]],
    ["the removal of one of two equal numbers", [255, 0, 0], [255, 0], [255, 128, 0]],
    ["numbers that may have shifted", [255, 0, 0, 0, 0], [200, 0, 0, 0, 0], [0, 255, 0, 0, 0]],
    ["an entry that the author renamed and the game changed", [stat("x", 1)], [stat("m", 1)], [stat("x", 2)]],
  ])("asks about %s", (_, base, mod, game) => {
    expect(merge(base, game, [mod])).toMatchObject({ conflicts: [{ kind: "shifted", path: [] }], tree: mod });
    expect(merge(base, game, [mod], { choose: () => VANILLA }).tree).toEqual(game);
  });

  test("an edit to a named entry reaches that entry or is a conflict, however the game rearranges the list", () => {
    const names = ["a", "b", "c", "d", "e", "f"];
    const list = fc
      .shuffledSubarray(names, { minLength: 1 })
      .chain((some) => fc.tuple(...some.map((name) => fc.nat(2).map((value) => stat(name, value)))));
    fc.assert(
      fc.property(list, list, fc.nat(), (base, game, pick) => {
        const { name } = base[pick % base.length];
        const edit = (entries) => entries.map((entry) => (entry.name === name ? stat(name, 99) : entry));
        const { tree, conflicts } = merge(base, game, [edit(base)]);
        expect(conflicts.length).toBe(game.some((entry) => entry.name === name) ? 0 : 1);
        expect(tree).toEqual(edit(conflicts.length > 0 ? base : game));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

test("no edits give the game, an unchanged game gives the mod, and the fingerprint is the built tree's", () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, "x", "y", null),
      fc.array(tie("tree"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("p", "q", "r"), tie("tree"), { noNullPrototype: true }),
    ),
  }));
  const table = fc.record({ p: tree, q: tree }, { noNullPrototype: true });
  fc.assert(
    fc.property(table, table, table, (base, mod, game) => {
      expect(merge(base, game, [base]).tree).toBe(game);
      expect(merge(base, base, [mod])).toMatchObject({ conflicts: [], stranded: [] });
      expect(merge(base, base, [mod]).tree).toEqual(mod);
      const merged = merge(base, game, [mod, game]);
      expect(merged.fingerprint.digest).toBe(print(merged.tree).digest);
      for (const shipped of [base, mod, game, merged.tree].map(print)) {
        expect(merged.isShippedAs(shipped)).toBe(shipped.digest === merged.fingerprint.digest);
      }
    }),
    { seed: 1, numRuns: 400 },
  );
});
