import { type Fingerprint, isUnchanged } from "@modmend/history";
import { type Kv3Value, sameKv3Value } from "@modmend/kv3";
import { fingerprintOf } from "../rebase/kv3-tree.js";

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
  let shared = 0;
  const [names, otherNames] = [row.names(), other.names()];
  for (let index = 0; index < names.length; index++) {
    const key = names[index] as string;
    const mine = row.children[index];
    const theirs = otherNames[index] === key ? other.children[index] : other.get(key);
    if (theirs) shared++;
    if (isUnchanged(mine, theirs)) continue;
    if (mine?.kind === "map" && theirs?.kind === "map") visitDifferences(mine, theirs, visit, [...at, key]);
    else visit(at, key);
  }
  if (shared < other.children.length) for (const key of otherNames) if (!row.get(key)) visit(at, key);
}
