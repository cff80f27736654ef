import { alignAuthored, alignProved, invert, isNumeric, sharedNames } from "../align.js";
import { type Fingerprint, isAlike, isUnchanged } from "../fingerprint.js";

/** One author's edits to a list, addressed by the indices of today's list. */
export interface ListScript {
  /** The entries that they changed or (without `to`) removed: `from` is the index in the base, `to` that in the mod. */
  readonly touched: ReadonlyMap<number, { from: number; to: number | undefined }>;
  /** The indices of the mod's own entries, by the index of today's entry before which they go. */
  readonly inserted: ReadonlyMap<number, readonly number[]>;
}

/** Carries edits from a list's old indices to today's. Returns `undefined` unless the place of every one is proved. */
export function translateListEdits(base: Fingerprint, mod: Fingerprint, game: Fingerprint): ListScript | undefined {
  // With a number twice in a list, nothing says which copy the author added or removed.
  const isResized = mod.children.length !== base.children.length;
  if (isResized && isNumeric(base) && !isAlike(base, game) && (hasTwins(base) || hasTwins(mod))) return undefined;
  const authored = alignAuthored(base, mod);
  const places = alignProved(base, game);
  const sources = invert(authored, mod.children.length);
  const inserts = sources.includes(undefined);
  const touched = new Map<number, { from: number; to: number | undefined }>();
  for (let from = 0; from < base.children.length; from++) {
    const old = base.children[from] as Fingerprint;
    const to = authored[from];
    const place = places[from];
    const now = mod.get(to ?? -1);
    if (isUnchanged(now, old)) continue;
    if (place === undefined) return undefined;
    // The game's change to an entry cannot follow it when the author has moved it, or turned it into another.
    const mayBeAnother = now ? sharedNames(old, now) < 0 : inserts;
    if (mayBeAnother && !isAlike(old, game.get(place))) return undefined;
    touched.set(place, { from, to });
  }

  const inserted = new Map<number, number[]>();
  for (let start = 0, end = 0; start < sources.length; start = ++end) {
    while (end < sources.length && sources[end] === undefined) end++;
    if (end === start) continue;
    const gap = intactGap(places, sources[start - 1] ?? -1, sources[end] ?? places.length, game.children.length);
    if (gap === undefined) return undefined;
    inserted.set(
      gap,
      Array.from({ length: end - start }, (_, offset) => start + offset),
    );
  }
  return addsTwice(base, mod, game, inserted) ? undefined : { touched, inserted };
}

function hasTwins({ children }: Fingerprint): boolean {
  return new Set(children.map((entry) => entry.digest)).size < children.length;
}

/** Today's index of base entry `after`, provided the game has changed nothing in the order from `before` to it. */
function intactGap(places: readonly (number | undefined)[], before: number, after: number, length: number) {
  const placeOf = (index: number) => (index < 0 ? -1 : index === places.length ? length : places[index]);
  for (let index = before; index < after; index++) {
    const place = placeOf(index);
    if (place === undefined || placeOf(index + 1) !== place + 1) return undefined;
  }
  return placeOf(after);
}

/** Whether the game has since added, elsewhere in the list, an entry that the author adds too. */
function addsTwice(base: Fingerprint, mod: Fingerprint, game: Fingerprint, inserted: ListScript["inserted"]): boolean {
  if (inserted.size === 0 || isAlike(base, game)) return false;
  const old = new Set(base.children.map((entry) => entry.digest));
  const fresh = new Set(game.children.map((entry) => entry.digest).filter((one) => !old.has(one)));
  return [...inserted.values()].flat().some((index) => fresh.has(mod.get(index)?.digest ?? ""));
}
