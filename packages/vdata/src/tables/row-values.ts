import { type Fingerprint, forEachDifference, isUnchanged } from "@modmend/history";
import { type Kv3Value, sameKv3Value } from "@modmend/kv3";
import { fingerprintOf } from "@modmend/rule/internal";

/** The compiler's notes on a row, which say nothing about the game. */
export const EDITOR_NOTES = "_editor";

/** Compares as the merge does: `recompiled` went through text, so its floats may have only six decimals of `exact`'s. */
export function sameMeaning(recompiled: Kv3Value | undefined, exact: Kv3Value | undefined): boolean {
  if (!recompiled || !exact) return recompiled === exact;
  return sameKv3Value(recompiled, exact) || isUnchanged(fingerprintOf(recompiled), fingerprintOf(exact));
}

/** Calls back for each value, or whole branch, in which two rows differ. An array counts as one value. */
export function visitDifferences(
  row: Fingerprint,
  other: Fingerprint,
  visit: (at: readonly string[], key: string) => void,
  at: readonly string[] = [],
): void {
  forEachDifference(row, other, (step, mine, theirs) => {
    if (isUnchanged(mine, theirs)) return;
    if (mine?.kind === "map" && theirs?.kind === "map") visitDifferences(mine, theirs, visit, [...at, String(step)]);
    else visit(at, String(step));
  });
}

/** How often {@link visitDifferences} would call back, without the cost of its paths. */
export function countDifferences(row: Fingerprint, other: Fingerprint): number {
  let count = 0;
  forEachDifference(row, other, (_, mine, theirs) => {
    if (mine?.kind === "map" && theirs?.kind === "map") count += countDifferences(mine, theirs);
    else if (!isUnchanged(mine, theirs)) count++;
  });
  return count;
}
