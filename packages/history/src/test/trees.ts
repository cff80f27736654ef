import { encodeUtf8, FormatError, memoryFiles } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import fc from "fast-check";
import { fingerprint } from "../fingerprint-builder.js";
import type { HistoryAdapter, MergePolicy, PlainTree } from "../index.js";
import { createSeries, matchBaseline, mergeEdits, plainTree } from "../index.js";

export const { tree: anyTree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, 2 / 9, "x", "2m", null, true),
    fc.array(tie("tree"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("p", "q", "r", "é"), tie("tree")),
  ),
}));

export const print = (tree: PlainTree) => fingerprint(plainTree, tree);

/** A series whose builds are 1, 2, 3 and so on. */
export const seriesOf = (...trees: PlainTree[]) =>
  createSeries(trees.map((tree, index) => ({ build: `${index + 1}`, fingerprint: print(tree) })));

/** Merges mods named a, b, c that were all made from `base`. */
export function merge(base: PlainTree, game: PlainTree, mods: PlainTree[], policy?: MergePolicy) {
  const named = mods.map((tree, index) => ["abc".charAt(index), tree] as const);
  const result = mergeEdits(
    print(game),
    named.map(([id, tree]) => ({ id, edits: { base: print(base), mod: print(tree) } })),
    policy,
  );
  return { ...result, tree: result.build(plainTree, game, new Map(named)) };
}

/** Matches a mod against versions, of which the last is the installed game, and replays it there. */
export function rebase(mod: PlainTree, versions: PlainTree[], by?: "keys") {
  const game = versions.at(-1) ?? {};
  const baseline = matchBaseline(print(mod), {
    series: seriesOf(...versions.slice(0, -1)),
    game: { fingerprint: print(game), build: `${versions.length}` },
    by,
  });
  const merged = mergeEdits(print(game), [{ id: "a", edits: baseline.edits }]);
  return { ...baseline, conflicts: merged.conflicts, tree: merged.build(plainTree, game, new Map([["a", mod]])) };
}

/** Tracks JSON files. A `model` at the root is a hero's binding. */
export const jsonHistory: HistoryAdapter = {
  extensions: ["json_c"],
  resourceOf: (path) => (/\.json(_c)?$/.test(path) ? path.replace(/(_c)?$/, "_c") : undefined),
  snapshot(bytes, file) {
    const text = decodeUtf8(bytes);
    if (!text.startsWith("{")) throw new FormatError("not-json", { file, reason: "it is not JSON" });
    const tree = JSON.parse(text);
    return {
      fingerprint: print(tree),
      bindings: tree.model ? [{ hero: "hero", field: "model", model: tree.model }] : [],
    };
  },
};

export const TABLE = "scripts/table.json_c";
export const gameWith = (tree: PlainTree) => memoryFiles({ [TABLE]: encodeUtf8(JSON.stringify(tree)) });
