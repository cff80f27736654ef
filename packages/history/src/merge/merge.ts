import type { EditSet } from "../edits.js";
import { type Fingerprint, forEachDifference, isUnchanged } from "../fingerprint.js";
import type { TreeAdapter } from "../tree-adapter.js";
import type { Conflict, Contest, MergePolicy, StrandedEdit } from "./contest.js";
import { mergeNode } from "./merge-node.js";
import { applyPatch, editorOf, fingerprintEditor, type Patch } from "./patch.js";

/** One mod's part in a merge. */
export interface ModEdits {
  /** The mod's id. */
  readonly id: string;
  /** What its author changed. */
  readonly edits: EditSet;
}

/** Today's tree with the mods' edits. It is worked out from fingerprints alone, so it needs no game files. */
export interface Merge {
  /** The merged tree. */
  readonly fingerprint: Fingerprint;
  /** Whether a mod's tree already is the merged one, as `isUnchanged` judges, so that it needs no repair. */
  isShippedAs(mod: Fingerprint): boolean;
  /** Each place where not every edit took effect. */
  readonly conflicts: readonly Conflict[];
  /** Each edit to something that the game has removed or reshaped. */
  readonly stranded: readonly StrandedEdit[];
  /** Makes the merged tree of real nodes: the mods' own where an edit lands, and the game's own everywhere else. */
  build<Node>(adapter: TreeAdapter<Node>, game: Node, mods: ReadonlyMap<string, Node>): Node;
}

/**
 * Replays the edits of one or more mods on today's tree. `mods` is in load order: the first wins a conflict unless the
 * policy chooses otherwise. Where an author and the game changed the same value, the author's stands.
 */
export function mergeEdits(game: Fingerprint, mods: readonly ModEdits[], policy: MergePolicy = {}): Merge {
  const contest: Contest = { policy, conflicts: [], stranded: [] };
  const sides = mods.map(({ id, edits }) => ({ id, base: edits.base, mod: edits.mod, path: [] }));
  const patch = mergeNode(contest, [], game, sides);
  let merged: Fingerprint | undefined;
  const fingerprint = () =>
    (merged ??= applyPatch(fingerprintEditor, patch, game, new Map(sides.map(({ id, mod }) => [id, mod]))));
  return {
    get fingerprint() {
      return fingerprint();
    },
    isShippedAs: (mod) => !hasStaleRow(mod, game, patch) && isUnchanged(mod, fingerprint()),
    conflicts: contest.conflicts,
    stranded: contest.stranded,
    build: (adapter, tree, trees) => applyPatch(editorOf(adapter), patch, tree, trees),
  };
}

/** A row that the patch leaves as the game has it, and that the mod has otherwise, settles it without the merged tree. */
function hasStaleRow(mod: Fingerprint, game: Fingerprint, patch: Patch | undefined): boolean {
  let found = false;
  if (patch?.op === "members") {
    forEachDifference(mod, game, (row, ours, theirs) => {
      found ||= !patch.members.has(String(row)) && !isUnchanged(ours, theirs);
    });
  }
  return found;
}
