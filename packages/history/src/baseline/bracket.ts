import { alignAuthored, invert, sharedNames } from "../align.js";
import { withEntries, withMembers, withoutMembers } from "../derive.js";
import { distance } from "../distance.js";
import type { EditSet } from "../edits.js";
import { areKin, type Fingerprint, forEachDifference, isUnchanged } from "../fingerprint.js";
import { isVector } from "../vector.js";

type Node = Fingerprint | undefined;

/** Up to this share of its leaves, an entry with another name in it is still an earlier form of the game's. */
const MOST_CHANGED = 0.25;

/**
 * The edits of a mod whose own build is unknown. What one of the `ends` shipped is stale, what equals today's value is
 * no difference, and everything else is the author's. Nothing that the mod lacks counts as deleted.
 */
export function bracketEdits(mod: Fingerprint, ends: readonly Fingerprint[], game: Node): EditSet {
  return { base: presumeBase(mod, ends, game) ?? withoutMembers(mod), mod };
}

function presumeBase(mod: Fingerprint, shipped: readonly Node[], game: Node): Node {
  if (isUnchanged(mod, game) || shipped.some((end) => isUnchanged(mod, end))) return mod;
  if (mod.kind === "leaf") return shipped.find(Boolean) ?? game;
  const known = shipped.filter((end) => !!end);
  const kin = known.filter((end) => areKin(mod, end));
  if (kin.length === 0 && game && areKin(mod, game)) kin.push(game);
  if (kin.length === 0) return known[0] ?? game;
  // Parts that come from different builds make a value that none of them shipped.
  const whole = isVector(mod) && kin.filter(({ size }) => size === mod.size);
  if (whole && whole.length > 0) return whole.sort((a, b) => distance(mod, a) - distance(mod, b))[0];
  if (mod.kind === "list") return presumeList(mod, kin);
  const changes: [string, Node][] = [];
  // What equals today's is no edit, and most members do.
  forEachDifference(mod, game, (name, member, today) => {
    if (!member) return;
    const base = presumeBase(
      member,
      kin.map((end) => end.get(name)),
      today,
    );
    if (base !== member) changes.push([String(name), base]);
  });
  return withMembers(mod, changes);
}

function presumeList(mod: Fingerprint, lists: readonly Fingerprint[]): Fingerprint {
  const ends = (lists.length > 1 ? lists.toSorted((a, b) => distance(mod, a) - distance(mod, b)) : lists).map(
    (list) => ({ list, sources: invert(alignAuthored(list, mod), mod.children.length) }),
  );
  const entries = mod.children.map((entry, index) => {
    const counterparts = ends.map(({ list, sources }) => list.get(sources[index] ?? -1));
    const known = counterparts.filter((counterpart) => !!counterpart);
    // An entry that took another's place replaces it whole: the other's fields must not come back into it.
    const namesakes = known.filter(
      (it) => sharedNames(entry, it) >= 0 || distance(entry, it) < it.leaves * MOST_CHANGED,
    );
    return namesakes.length > 0 ? presumeBase(entry, namesakes, undefined) : known[0];
  });
  const nearest = ends[0];
  // Beside entries of the author's own, those that the mod lacks were replaced rather than never there.
  const isReplaced = nearest && entries.includes(undefined) && !mayHaveGrown(mod, nearest.list, lists);
  return withEntries(mod, isReplaced ? withReplaced(entries, nearest.list, nearest.sources) : entries);
}

/** Whether a version's further entries may be newer than the mod. A list of names or files is replaced as a value is. */
function mayHaveGrown(mod: Fingerprint, list: Fingerprint, all: readonly Fingerprint[]): boolean {
  const wasAsLong = all.length > 1 && all.every(({ size }) => size >= list.size);
  return list.size > mod.size && !wasAsLong && list.children.some(({ kind }) => kind === "map");
}

function withReplaced(entries: readonly Node[], list: Fingerprint, sources: readonly (number | undefined)[]): Node[] {
  let next = 0;
  const merged = entries.flatMap((entry, index) => {
    const source = sources[index];
    if (source === undefined) return [entry];
    const skipped = list.children.slice(next, source);
    next = source + 1;
    return [...skipped, entry];
  });
  return [...merged, ...list.children.slice(next)];
}
