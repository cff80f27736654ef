import { fromBase85, toBase85 } from "./codec/base85.js";
import { damaged, encodeTrees, newerThanKnown, openTrees } from "./codec/stored-trees.js";
import { withEntries, withMembers } from "./derive.js";
import type { EditSet } from "./edits.js";
import { areKin, type Fingerprint, forEachDifference, isUnchanged } from "./fingerprint.js";

const VERSION = 1;
const PREFIX = /^modmend-edits-(\d{1,9}):/;

/** What the base has where the mod differs: nothing, the tree of that number, or differences further in. */
type Undo = null | number | [step: string | number, undo: Undo][];

/**
 * Stores an edit set as versioned ASCII text. With the mod's own file, the text is all that a replay on a later patch
 * needs: no history. It holds the places of the edits and hashes of what was there before, and no values.
 */
export function freezeEdits({ base, mod }: EditSet): string {
  const trees: Fingerprint[] = [];
  function undo(old: Fingerprint | undefined, now: Fingerprint | undefined): Undo {
    if (!old) return null;
    const linesUp = now && areKin(old, now) && (old.kind === "map" || old.children.length === now.children.length);
    if (!linesUp) return trees.push(old) - 1;
    const inside: Undo = [];
    forEachDifference(now, old, (step, ours, theirs) => {
      if (!isUnchanged(ours, theirs)) inside.push([step, undo(theirs, ours)]);
    });
    return inside;
  }
  const notes = [mod.digest, undo(base, mod)];
  return `modmend-edits-${VERSION}:${toBase85(encodeTrees({ trees, notes }))}`;
}

/**
 * The inverse of {@link freezeEdits}. Returns `undefined` when `mod` is not the content that the edits were frozen for.
 * Throws a `FormatError` on damaged text, or text from a newer version.
 */
export function thawEdits(text: string, mod: Fingerprint, { file }: { file?: string } = {}): EditSet | undefined {
  const [prefix, version] = PREFIX.exec(text) ?? [];
  if (!prefix) throw damaged(file, "it is not a modmend edit list");
  if (Number(version) > VERSION) throw newerThanKnown(file, Number(version));
  const envelope = openTrees(fromBase85(text.slice(prefix.length)), file);
  const [digest, root]: unknown[] = Array.isArray(envelope.notes) ? envelope.notes : [];
  if (digest !== mod.digest) return undefined;
  const trees = envelope.trees();
  const refuse = (): never => {
    throw damaged(file, "its edits do not fit the file that they are for");
  };

  function restore(now: Fingerprint | undefined, undo: unknown): Fingerprint | undefined {
    if (undo === null) return undefined;
    if (typeof undo === "number") return trees[undo] ?? refuse();
    if (!now || now.kind === "leaf" || !Array.isArray(undo) || !undo.every(Array.isArray)) return refuse();
    if (undo.some(([step]) => typeof step !== (now.kind === "map" ? "string" : "number"))) return refuse();
    const changes = new Map(undo.map(([step, inner]) => [String(step), restore(now.get(step), inner)]));
    if (now.kind === "map") return withMembers(now, changes);
    return withEntries(
      now,
      now.children.map((entry, index) => changes.get(String(index)) ?? entry),
    );
  }
  return { base: restore(mod, root) ?? refuse(), mod };
}
