import { describe, expect, test } from "vitest";
import { createSeries, matchBaseline } from "../index.js";
import { parseSpan } from "../span.js";
import { print, rebase, seriesOf } from "../test/trees.js";

const row = (fields) => ({ row: { a: 1, b: 1, c: 1, d: 1, ...fields } });
const wide = (edited, more = {}) => ({
  row: {
    ...Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`f${index}`, Number(index < edited)])),
    ...more,
  },
});

describe("matched", () => {
  const versions = [row({}), row({ a: 2 }), row({ a: 2, b: 2, added: 1 })];

  test("replays changes, additions and deletions, and new rows add no distance", () => {
    const mod = { row: { a: 2, b: 1, c: 9, own: 1 }, custom: { x: 1, y: 2 } };
    expect(rebase(mod, versions)).toMatchObject({ state: "matched", builds: ["2"], distance: 3 });
    expect(rebase(mod, versions).tree).toEqual({ row: { a: 2, b: 2, c: 9, added: 1, own: 1 }, custom: { x: 1, y: 2 } });
  });

  test("also when an edit is to a leaf that a true neighbour changes, unless it is that neighbour's value", () => {
    expect(rebase(row({ a: 2, b: 7 }), versions)).toMatchObject({ state: "matched", builds: ["2"] });
    expect(rebase(row({ a: 2, b: 2 }), versions).state).toBe("approximate");
  });

  test("a value that only a distant build shipped is an edit", () => {
    const long = [row({ a: 0 }), row({ b: 2, c: 2 }), row({ b: 3, c: 3 }), row({ b: 4, c: 4 })];
    expect(rebase(row({ a: 0, b: 3, c: 3 }), long)).toMatchObject({
      state: "matched",
      tree: row({ a: 0, b: 4, c: 4 }),
    });
  });

  test.each([
    [100, "matched"],
    [101, "approximate"],
  ])("%i differences at the end of the history are %s", (edited, state) => {
    expect(rebase(wide(edited, { v: 1 }), [wide(0, { v: 1 }), wide(0, { v: 2 })]).state).toBe(state);
  });

  test("any number may differ between two neighbours", () => {
    expect(
      rebase(
        wide(140, { v: 2 }),
        [1, 2, 3].map((v) => wide(0, { v })),
      ).state,
    ).toBe("matched");
  });

  test("content that the game returned to is one candidate, with the neighbours of each copy", () => {
    const returning = [row({}), row({ a: 2 }), row({}), row({ b: 2, d: 2 })];
    expect(rebase(row({ c: 9 }), returning)).toMatchObject({ state: "matched", builds: ["1", "3"] });
    expect(rebase(row({ b: 2, c: 9, d: 1 }), [...returning.slice(0, 3), row({ b: 2, d: 2, e: 2 })]).state).toBe(
      "approximate",
    );
  });

  test("a text dump and the installed file that it was printed from are one version, with the game's digits", () => {
    const result = rebase(row({ a: 0.222222, c: 9 }), [row({ a: 0.222222 }), row({ a: 2 / 9 })]);
    expect(result).toMatchObject({ state: "matched", builds: ["1"], tree: row({ a: 2 / 9, c: 9 }) });
  });

  test("an installed game older than the history takes its place in it", () => {
    const series = seriesOf(row({}), row({ a: 2 }), row({ a: 3 }));
    expect(
      matchBaseline(print(row({ a: 2 })), { series, game: { fingerprint: print(row({ a: 2 })), build: "2" } }).builds,
    ).toEqual(["2"]);
  });
});

describe("approximate", () => {
  const versions = [
    row({ a: 0, d: 0 }),
    row({}),
    row({ a: 2, b: 2, c: 2, late: 1 }),
    row({ a: 3, b: 3, c: 3, d: 3, late: 2 }),
  ];

  test("brackets on the side that the evidence points to, and keeps what neither end shipped", () => {
    expect(rebase(row({ a: 2, own: 5 }), versions)).toMatchObject({
      state: "approximate",
      builds: ["2", "3"],
      tree: { row: { a: 3, b: 3, c: 3, d: 3, late: 2, own: 5 } },
    });
    expect(rebase(row({ a: 0, c: 7, b: 1 }), versions)).toMatchObject({
      builds: ["1", "2"],
      tree: { row: { a: 3, c: 7 } },
    });
  });

  test("what the mod lacks comes back", () => {
    expect(rebase({ row: { a: 2, b: 2, c: 2 } }, versions).tree).toEqual(versions[3]);
  });

  test("a list that lacks an entry or has an end's is stale, although its indices differ", () => {
    const lists = [
      ["x", "y"],
      ["n", "x", "y", "m"],
      ["k", "n", "x", "y", "m"],
    ].map((list, v) => ({ row: { list, v } }));
    expect(rebase({ row: { list: ["n", "x", "y"], v: 1 } }, lists)).toMatchObject({
      state: "approximate",
      tree: lists[2],
    });
  });

  test("two neighbours that tie are the bracket", () => {
    const result = rebase(row({ a: 2 }), [row({}), row({ a: 2, b: 2 }), row({ a: 3, b: 3, c: 3 })]);
    expect(result).toMatchObject({ state: "approximate", builds: ["1", "2"], tree: row({ a: 3, b: 3, c: 3 }) });
  });

  test("distant builds that tie are accepted when they imply the same edits", () => {
    const result = rebase(row({ a: 9 }), [row({}), row({ a: 2 }), row({ a: 3 }), row({ a: 3, b: 3 })]);
    expect(result).toMatchObject({ state: "matched", tree: row({ a: 9, b: 3 }) });
  });
});

describe("a gap in history", () => {
  const [old, next, today] = [row({ a: 0 }), row({ a: 2 }), row({ a: 3, b: 3 })];
  const mod = row({ a: 2, c: 9 });
  const match = (tree, spans, evidence = {}) => {
    const series = createSeries(
      [old, next].flatMap((it, at) => (spans[at] ? { ...parseSpan(spans[at]), fingerprint: print(it) } : [])),
    );
    return matchBaseline(print(tree), { series, game: { fingerprint: print(today), build: "7030" }, ...evidence });
  };

  test.each([
    ["nowhere", ["^7000-7009", "7010-7029"], "matched", "7010"],
    ["after its version", ["^7000-7009", "7010-7020"], "approximate", "7010"],
    ["before its version", ["^7000-7005", "7010-7029"], "approximate", "7000"],
    ["before the first version, which is its own", [undefined, "7010-7029"], "approximate", undefined],
    ["before an earlier version that it is newer than", ["7000-7009", "7010-7029"], "matched", "7010"],
  ])("%s", (_, spans, state, floor) => {
    const baseline = match(mod, spans);
    expect([baseline.state, baseline.floor?.build]).toEqual([state, floor]);
    expect(match(next, spans).state).toBe("matched");
  });

  const open = ["^7000-7009", "7010-7020"];

  test("may hold a version with one more row", () => {
    expect(match({ ...next, own: { x: 1 } }, open).state).toBe("approximate");
  });

  test("does not count when it began after the mod was first seen", () => {
    expect(match(mod, open, { firstSeen: "7020" }).state).toBe("matched");
    expect(match(mod, open, { firstSeen: "7021" }).state).toBe("approximate");
    expect(match(row({ a: 2, b: 3 }), open, { firstSeen: "7020" })).toMatchObject({ state: "matched", distance: 1 });
  });

  test("does not count when the mod's other files are older, unless this one has a trace of it", () => {
    expect(match(mod, open, { period: { from: 7012, to: 7015 } }).state).toBe("matched");
    expect(match(mod, open, { period: { from: 7012, to: 7025 } }).state).toBe("approximate");
    expect(match(row({ a: 2, b: 7 }), open, { period: { from: 7012, to: 7015 } }).state).toBe("approximate");
  });

  test("a declared build in it counts only when the game has not since changed what differs", () => {
    expect(match(mod, open, { declared: { build: "7025" } }).state).toBe("matched");
    expect(match(row({ a: 2, b: 7 }), open, { declared: { build: "7025" } }).state).toBe("approximate");
    expect(match(row({ a: 2, b: 7 }), open, { declared: { build: "7015" } }).state).toBe("matched");
  });
});

test("a mod for a patch that was not installed when it was first seen is not credited with that patch", () => {
  const evidence = { series: seriesOf(wide(0), wide(5)), game: { fingerprint: print(wide(5)), build: "2" } };
  expect(matchBaseline(print(wide(5)), { ...evidence, firstSeen: "1" })).toMatchObject({ builds: ["2"], distance: 0 });
});

test("ambiguous: builds that tie and disagree discard nothing", () => {
  const versions = [row({ a: 2 }), row({ c: 5, d: 5 }), row({ b: 2 }), row({ a: 4, b: 4, c: 4, late: 1 })];
  expect(rebase(row({}), versions)).toMatchObject({ state: "ambiguous", builds: ["1", "3"], tree: row({ late: 1 }) });
});

describe("with only the installed game", () => {
  test("a few edits are matched, and many are unavailable", () => {
    expect(rebase(wide(100), [wide(0)]).state).toBe("matched");
    expect(rebase(wide(101), [wide(0, { late: 1 })])).toMatchObject({
      state: "unavailable",
      builds: [],
      tree: wide(101, { late: 1 }),
    });
  });

  test("a missing row is never taken for a deletion", () => {
    expect(rebase({ old: 2 }, [{ old: 1, late: 1 }])).toMatchObject({
      state: "unavailable",
      tree: { old: 2, late: 1 },
    });
  });

  test("an entry that replaced another gets none of its fields", () => {
    const mod = wide(101, { list: [{ name: "mine" }] });
    expect(rebase(mod, [wide(0, { list: [{ name: "theirs", extra: 1 }] })])).toMatchObject({
      conflicts: [],
      tree: mod,
    });
  });
});

test("nothing to compare with is unavailable", () => {
  expect(matchBaseline(print(row({})), {})).toMatchObject({ state: "unavailable", versions: [] });
});

describe("a declared base", () => {
  const series = seriesOf(row({}), row({ a: 2 }));
  const mod = print(row({ a: 2 }));

  test("a build overrules the nearest version, and stands for the version that it shipped", () => {
    expect(matchBaseline(mod, { series, declared: { build: "1" } })).toMatchObject({
      state: "matched",
      builds: ["1"],
      distance: 1,
    });
    expect(matchBaseline(mod, { series, declared: { build: "7" } }).builds).toEqual(["2"]);
  });

  test.each([
    ["1", 101, "matched"],
    ["7", 100, "matched"],
    ["7", 101, "unavailable"],
  ])("build %s, of which only 1 is on record, with %i differences is %s", (build, edited, state) => {
    expect(matchBaseline(print(wide(edited)), { series: seriesOf(wide(0)), declared: { build } }).state).toBe(state);
  });

  test("a stock file needs no history", () => {
    expect(matchBaseline(mod, { declared: { fingerprint: print(row({ a: 5 })) } })).toMatchObject({
      state: "matched",
      builds: ["declared"],
    });
  });
});

test("a translation is matched by its keys, and what it left untranslated is refreshed", () => {
  const english = [
    { a: "one" },
    { a: "one", b: "two", c: "three" },
    { a: "one", b: "Two", c: "three" },
    { a: "ONE", b: "TWO", c: "3", d: "4" },
  ];
  const result = rebase({ a: "eins", b: "Two", c: "drei" }, english, "keys");
  expect(result).toMatchObject({
    state: "matched",
    builds: ["2", "3"],
    tree: { a: "eins", b: "TWO", c: "drei", d: "4" },
  });
  expect(result.versions[0].build).toBe("3");
});
