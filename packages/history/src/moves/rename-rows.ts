import { sharedNames } from "../align.js";
import { withMembers } from "../derive.js";
import { distance } from "../distance.js";
import type { EditSet } from "../edits.js";
import { type Fingerprint, forEachDifference, isUnchanged } from "../fingerprint.js";
import { type MoveEvidence, versionsUpToToday } from "./find-moves.js";

/** The share of a row's values that a patch may change as it renames the row. */
const MOST_CHANGED = 0.25;
/** A smaller row equals another by chance. */
const FEWEST_LEAVES = 3;

/** The edits with each edited row that the game has renamed under today's name. `renamed` gives the old name of each. */
export function renameRows(edits: EditSet, evidence: MoveEvidence): { edits: EditSet; renamed: Map<string, string> } {
  const { base, mod } = edits;
  const today = evidence.game.fingerprint;
  const renamed = new Map<string, string>();
  forEachDifference(mod, base, (step, ours, old) => {
    const name = String(step);
    if (ours?.kind !== "map" || !old || today.get(name) || isUnchanged(ours, old)) return;
    const known = versionsUpToToday(evidence);
    const isOnRecord = known.some((version) => version.get(name));
    const successor = trace(name, isOnRecord || !evidence.base ? known : [evidence.base, today]);
    // An author who has both rows has seen the new one.
    if (successor !== undefined && !mod.get(successor) && !renamed.has(successor)) renamed.set(successor, name);
  });
  if (renamed.size === 0) return { edits, renamed };
  const [newBase, newMod] = [base, mod].map((tree) =>
    withMembers(
      tree,
      renaming(renamed, (it) => tree.get(it)),
    ),
  );
  return { edits: { base: newBase ?? base, mod: newMod ?? mod }, renamed };
}

/** The changes to a tree's members that give its rows their new names. */
export function renaming<Node>(renamed: ReadonlyMap<string, string>, rowOf: (name: string) => Node | undefined) {
  const changes = new Map<string, Node | undefined>();
  for (const [name, old] of renamed) changes.set(old, undefined).set(name, rowOf(old));
  return changes;
}

/** Follows a row from patch to patch. The last version is today's. */
function trace(name: string, versions: readonly Fingerprint[]): string | undefined {
  const last = versions.findLastIndex((version) => version.get(name));
  const [before, after] = [versions[last], versions[last + 1]];
  if (!before || !after) return before && name;
  const successor = onlyMatch(name, before, after);
  return successor !== undefined && onlyMatch(successor, after, before) === name
    ? trace(successor, versions)
    : undefined;
}

/** Of the rows that only `other` has, the nearest to a row of `own`. It must name the same files, events and classes. */
function onlyMatch(name: string, own: Fingerprint, other: Fingerprint): string | undefined {
  const row = own.get(name);
  if (!row || row.leaves < FEWEST_LEAVES) return undefined;
  const [nearest, rival] = other
    .names()
    .filter((it) => !own.get(it) && sharedNames(row, other.get(it) as Fingerprint) > 0)
    .map((it) => ({ name: it, apart: distance(row, other.get(it) as Fingerprint) }))
    .sort((a, b) => a.apart - b.apart);
  if (!nearest || nearest.apart > row.leaves * MOST_CHANGED || rival?.apart === nearest.apart) return undefined;
  return nearest.name;
}
