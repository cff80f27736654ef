import type { Fingerprint } from "@modmend/history";
import { forEachDifference, isUnchanged } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import { type Kv3Value, sameKv3Value } from "@modmend/kv3";
import { fingerprintOf } from "@modmend/rule/internal";

/** The compiler's notes on a row, which say nothing about the game. */
export const EDITOR_NOTES = "_editor";

/** Compares as the merge does: `recompiled` went through text, so its floats may have only six decimals of `exact`'s. */
export function sameMeaning(recompiled: Kv3Value | undefined, exact: Kv3Value | undefined): boolean {
  if (!recompiled || !exact) return recompiled === exact;
  return sameKv3Value(recompiled, exact) || isUnchanged(fingerprintOf(recompiled), fingerprintOf(exact));
}

/** The paths of the values, or whole branches, in which two rows differ. An array counts as one value. */
export function differencesOf(
  row: Fingerprint,
  other: Fingerprint,
  at: TreePath = [],
  found: TreePath[] = [],
): TreePath[] {
  forEachDifference(row, other, (step, mine, theirs) => {
    if (mine?.kind === "map" && theirs?.kind === "map") differencesOf(mine, theirs, [...at, step], found);
    else if (!isUnchanged(mine, theirs)) found.push([...at, step]);
  });
  return found;
}
