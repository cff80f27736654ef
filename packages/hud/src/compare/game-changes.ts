import type { Fingerprint } from "@modmend/history";
import { readResource } from "@modmend/resource";
import type { GameChange } from "@modmend/rule/internal";
import { describeChanges } from "../tree/describe-changes.js";
import { findChanges } from "../tree/find-changes.js";
import { traceLineage } from "../tree/lineage.js";
import { makeDictionary, restoreTree, wordsIn } from "../tree/outline.js";
import { dialectOf, readOutline } from "./panorama-file.js";

/** What the game has changed in a layout or sheet: today's file, compared as if it were a mod of the old version. */
export function outlineChanges(
  old: Fingerprint,
  today: Uint8Array,
  copy: Uint8Array | undefined,
  file: string,
): GameChange[] {
  const dialect = dialectOf(file);
  const open = (bytes: Uint8Array) => readOutline(readResource(bytes, { file }), dialect).tree;
  const now = open(today);
  const before = restoreTree(old, makeDictionary([...wordsIn(now), ...(copy ? wordsIn(open(copy)) : [])]));
  const lineage = traceLineage(now, [before], before, dialect);
  const trees = { mod: now, game: before, lineage, dialect, wasInBase: () => true, provesLoss: () => true };
  return describeChanges(trees, findChanges(trees), "(one that this mod lacks)").edits.map(
    ({ path, kind, modValue, gameValue }) => {
      return { path, row: path.replace(/ (?:\[[^\]]*\]|\(type\))$/, ""), kind, value: modValue, was: gameValue };
    },
  );
}
