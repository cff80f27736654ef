import { alignAuthored, alignProved, invert, sharedNames } from "./align.js";
import { withEntries, withMembers } from "./derive.js";
import { areKin, type Fingerprint, forEachDifference, isAlike, isUnchanged, type TreePath } from "./fingerprint.js";
import { isVector } from "./vector.js";

/**
 * What an author changed: every difference between the two trees, and nothing else. `base` is a real version only when
 * the baseline is matched. Otherwise it is put together from the evidence, so that the same replay serves every case.
 */
export interface EditSet {
  /** The tree that the author is taken to have started from. */
  readonly base: Fingerprint;
  /** The mod's tree. */
  readonly mod: Fingerprint;
}

/** One change to a leaf, or one whole subtree added, removed or replaced. */
export interface Edit {
  /** What the author did. */
  readonly kind: "changed" | "added" | "removed";
  /** Where, in the mod's tree. The last index of a removed entry is the one it had. */
  readonly path: TreePath;
  /** Where the same node is in the game that was given, if that is certain. */
  readonly gamePath?: TreePath;
  /** How many leaves it covers. */
  readonly leaves: number;
}

type Node = Fingerprint | undefined;

/** Lists the edits, in the order of the mod's tree. */
export function listEdits({ base, mod }: EditSet, game?: Fingerprint): Edit[] {
  const edits: Edit[] = [];
  const path: (string | number)[] = [];
  const gamePath: (string | number)[] = [];
  function visitAt(step: string | number, gameStep: string | number, old: Node, now: Node, parent: Node) {
    if (isUnchanged(now, old)) return;
    path.push(step);
    gamePath.push(gameStep);
    visit(old, now, parent?.get(gameStep));
    path.pop();
    gamePath.pop();
  }
  function visit(old: Node, now: Node, today: Node) {
    if (!old || !now || !areKin(old, now)) {
      const kind = old && now ? "changed" : now ? "added" : "removed";
      const leaves = (now ?? old)?.leaves ?? 0;
      edits.push(
        today ? { kind, path: path.slice(), gamePath: gamePath.slice(), leaves } : { kind, path: path.slice(), leaves },
      );
    } else if (now.kind === "map")
      forEachDifference(now, old, (name, ours, theirs) => visitAt(name, name, theirs, ours, today));
    else visitList(old, now, today);
  }
  function visitList(old: Fingerprint, now: Fingerprint, today: Node) {
    const pairs = alignAuthored(old, now);
    const places = today?.kind === "list" ? alignProved(old, today) : [];
    invert(pairs, now.children.length).forEach((from, index) => {
      if (from === undefined) visitAt(index, -1, undefined, now.children[index], undefined);
      else visitAt(index, places[from] ?? -1, old.children[from], now.children[index], today);
    });
    pairs.forEach((to, from) => {
      if (to === undefined) visitAt(from, places[from] ?? -1, old.children[from], undefined, today);
    });
  }
  if (!isUnchanged(mod, base)) visit(base, mod, game);
  return edits;
}

/** Keeps the edits that `keep` accepts. The others become stale values, which a replay takes from the game. */
export function narrowEdits({ base, mod }: EditSet, keep: (edit: Pick<Edit, "kind" | "path">) => boolean): EditSet {
  function narrow(old: Node, now: Node, path: TreePath): Node {
    if (isUnchanged(now, old)) return old;
    // An entry that took another's place is kept whole or not at all: a part of it would land on the other.
    const isAnother = typeof path.at(-1) === "number" && old && now && sharedNames(old, now) < 0;
    if (!old || !now || !areKin(old, now) || isAnother) {
      return keep({ kind: old && now ? "changed" : now ? "added" : "removed", path }) ? old : now;
    }
    if (now.kind === "map") {
      const narrowed = new Map<string, Node>();
      forEachDifference(now, old, (name, ours, theirs) =>
        narrowed.set(String(name), narrow(theirs, ours, [...path, name])),
      );
      return withMembers(now, narrowed);
    }
    const pairs = alignAuthored(old, now);
    const entries: Node[] = [];
    let next = 0;
    const addUpTo = (end: number) => {
      for (; next < end; next++) entries.push(narrow(undefined, now.get(next), [...path, next]));
    };
    for (const [from, to] of pairs.entries()) {
      if (to !== undefined) addUpTo(to);
      entries.push(narrow(old.get(from), now.get(to ?? -1), [...path, to ?? from]));
      if (to !== undefined) next = to + 1;
    }
    addUpTo(now.children.length);
    return withEntries(now, entries);
  }
  return { base: narrow(base, mod, []) ?? base, mod };
}

/** The game's own changes that an unrepaired mod takes back, in leaves. Lists are compared by index. */
export interface UndoneChanges {
  /** Values that the game has changed and the mod sets back. */
  reverted: number;
  /** Leaves that the game has added and the mod lacks. */
  missing: number;
  /** Leaves that the game has removed and the mod brings back. */
  retired: number;
}

/** Counts where a mod differs from today's game although its author changed nothing. */
export function countUndone({ base, mod }: EditSet, game: Fingerprint): UndoneChanges {
  const undone = { reverted: 0, missing: 0, retired: 0 };
  function visit(old: Node, now: Node, today: Node) {
    if (isAlike(old, today) || isAlike(now, today)) return;
    if (isVector(now) && now.size === today?.size && !isUnchanged(now, old)) return;
    if (old && now && today && now.kind !== "leaf" && old.kind === now.kind && today.kind === now.kind) {
      forEachDifference(now, today, (step, ours, theirs) => visit(old.get(step), ours, theirs));
    } else if (isUnchanged(now, old)) {
      if (now?.kind === "leaf" && today?.kind === "leaf") undone.reverted++;
      else {
        undone.missing += today?.leaves ?? 0;
        undone.retired += now?.leaves ?? 0;
      }
    }
  }
  visit(base, mod, game);
  return undone;
}
