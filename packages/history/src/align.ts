import { distance } from "./distance.js";
import { type Fingerprint, isAlike } from "./fingerprint.js";

/** For each entry of the older list, its index in the newer one, or `undefined` when it has none for certain. */
export type Alignment = (number | undefined)[];

type Entries = readonly Fingerprint[];

/** Lists whose changed middles need more comparisons than this are left unaligned there. */
const MAX_COMPARISONS = 1_000_000;
const MAX_PAIRINGS = 10_000;

/** Whether a list is a colour, a vector or a row of numbers: an entry is then known by its place alone. */
export function isNumeric(list: Fingerprint): boolean {
  return list.children.every((entry) => entry.isQuantity);
}

/** The longest run of equal entries in the same order. */
function alignEqual(old: Entries, now: Entries): Alignment {
  const pairs: Alignment = old.map(() => undefined);
  let start = 0;
  let oldEnd = old.length;
  let nowEnd = now.length;
  for (; start < oldEnd && start < nowEnd && isAlike(old[start], now[start]); start++) pairs[start] = start;
  while (oldEnd > start && nowEnd > start && isAlike(old[oldEnd - 1], now[nowEnd - 1])) pairs[--oldEnd] = --nowEnd;
  const width = nowEnd - start + 1;
  if (oldEnd === start || nowEnd === start || (oldEnd - start) * width > MAX_COMPARISONS) return pairs;
  const lengths = new Uint16Array((oldEnd - start + 1) * width);
  const from = (i: number, j: number) => lengths[(i - start) * width + j - start] ?? 0;
  for (let i = oldEnd - 1; i >= start; i--) {
    for (let j = nowEnd - 1; j >= start; j--) {
      const best = isAlike(old[i], now[j]) ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
      lengths[(i - start) * width + j - start] = best;
    }
  }
  for (let i = start, j = start; i < oldEnd && j < nowEnd; ) {
    if (isAlike(old[i], now[j])) pairs[i++] = j++;
    else if (from(i + 1, j) >= from(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}

const countPairs = (pairs: Alignment) => pairs.filter((index) => index !== undefined).length;

/** Equal entries, each at its own index unless a shift explains more of them. */
function anchor(old: Entries, now: Entries): Alignment {
  const shifted = alignEqual(old, now);
  if (old.length !== now.length) return shifted;
  const inPlace = old.map((entry, index) => (isAlike(entry, now[index]) ? index : undefined));
  return countPairs(inPlace) >= countPairs(shifted) ? inPlace : shifted;
}

/** How many names two entries share outside their lists, or -1 when one differs: they are then different things. */
export function sharedNames(a: Fingerprint, b: Fingerprint): number {
  if (a.kind !== b.kind) return -1;
  if (a.kind === "list" || (a.isQuantity && b.isQuantity)) return 0;
  if (a.kind === "leaf") return isAlike(a, b) ? 1 : -1;
  let shared = 0;
  let common = 0;
  for (const name of a.names()) {
    const other = b.get(name);
    if (!other) continue;
    const names = sharedNames(a.get(name) as Fingerprint, other);
    if (names < 0) return -1;
    shared += names;
    common++;
  }
  return common > 0 || a.size === 0 || b.size === 0 ? shared : -1;
}

/** Pairs the leftover entries that fit exactly one leftover of the other list, wherever it is. */
function pairUnique(old: Entries, now: Entries, pairs: Alignment, fit: (a: Fingerprint, b: Fingerprint) => boolean) {
  const left = unpaired(pairs);
  const right = left.length > 0 ? unpaired(invert(pairs, now.length)) : [];
  if (right.length === 0 || left.length * right.length > MAX_PAIRINGS) return;
  const fits = (from: number, to: number) => fit(old[from] as Fingerprint, now[to] as Fingerprint);
  for (const from of left) {
    const matches = right.filter((to) => fits(from, to));
    const only = matches.length === 1 ? matches[0] : undefined;
    if (only !== undefined && left.every((rival) => rival === from || !fits(rival, only))) pairs[from] = only;
  }
}

function unpaired(pairs: Alignment): number[] {
  const indices: number[] = [];
  for (let index = 0; index < pairs.length; index++) if (pairs[index] === undefined) indices.push(index);
  return indices;
}

/** The runs of unpaired entries that face an equally long run of unpaired entries, each as its pairs of indices. */
function equalGaps(pairs: Alignment, length: number): [number, number][][] {
  const gaps: [number, number][][] = [];
  let sources: Alignment | undefined;
  for (let start = 0, end = 0; start < pairs.length; start = ++end) {
    while (end < pairs.length && pairs[end] === undefined) end++;
    const first = start > 0 ? (pairs[start - 1] as number) + 1 : 0;
    if (end === start || (pairs[end] ?? length) - first !== end - start) continue;
    sources ??= invert(pairs, length);
    const run = sources.slice(first, first + end - start);
    if (run.every((source) => source === undefined))
      gaps.push(run.map((_, offset) => [start + offset, first + offset]));
  }
  return gaps;
}

const isNamesake = (a: Fingerprint, b: Fingerprint) => sharedNames(a, b) > 0;

function differOnceAtMost(old: Entries, now: Entries): boolean {
  let differences = 0;
  for (let index = 0; index < old.length && differences < 2; index++)
    if (!isAlike(old[index], now[index])) differences++;
  return differences < 2;
}

/** How an author got from a list to theirs. Order is kept: an entry that they moved is one removed and one added. */
export function alignAuthored(base: Fingerprint, mod: Fingerprint): Readonly<Alignment> {
  const old = base.children;
  const now = mod.children;
  const isInPlace = old.length === now.length && (differOnceAtMost(old, now) || (isNumeric(base) && isNumeric(mod)));
  if (isInPlace) return old.map((_, index) => index);
  const anchors = anchor(old, now);
  const pairs = [...anchors];
  pairUnique(old, now, pairs, isNamesake);
  let floor = -1;
  for (let index = 0; index < pairs.length; index++) {
    const target = pairs[index];
    if (target === undefined) continue;
    const ceiling =
      anchors[index] === undefined ? anchors.find((next, at) => at > index && next !== undefined) : undefined;
    if (target > floor && target < (ceiling ?? now.length)) floor = target;
    else pairs[index] = undefined;
  }
  for (const gap of equalGaps(pairs, now.length)) for (const [from, to] of gap) pairs[from] = to;
  return pairs;
}

/** Where each entry of a list is in today's game. Only what is proved is paired: a guess would misplace an edit. */
export function alignProved(base: Fingerprint, game: Fingerprint): Readonly<Alignment> {
  const old = base.children;
  const now = game.children;
  if (isAlike(base, game)) return old.map((_, index) => index);
  const pairs = anchor(old, now);
  if (isNumeric(base) && isNumeric(game)) {
    const inPlace = old.length === now.length && pairs.every((target, index) => (target ?? index) === index);
    if (inPlace) return old.map((_, index) => index);
    // A number that recurs at another index is a coincidence, unless entries were only added or only removed.
    if (countPairs(pairs) < Math.min(old.length, now.length)) return old.map(() => undefined);
  } else {
    pairUnique(old, now, pairs, isAlike);
    pairUnique(old, now, pairs, isNamesake);
    for (const gap of equalGaps(pairs, now.length)) pairInPlace(old, now, pairs, gap);
  }
  return forgetTwins(old, now, pairs);
}

function pairInPlace(old: Entries, now: Entries, pairs: Alignment, gap: readonly [number, number][]) {
  if (gap.length ** 2 > MAX_PAIRINGS) return;
  const apart = (from: number, to: number) => {
    const [a, b] = [old[from] as Fingerprint, now[to] as Fingerprint];
    return sharedNames(a, b) < 0 ? Number.POSITIVE_INFINITY : distance(a, b);
  };
  for (const [from, to] of gap) {
    const own = apart(from, to);
    const isNearest = gap.every(([i, j]) => i === from || (apart(from, j) > own && apart(i, to) > own));
    if (Number.isFinite(own) && isNearest) pairs[from] = to;
  }
}

/** Nothing says which copy of a repeated entry is which once the game has changed their number or their order. */
function forgetTwins(old: Entries, now: Entries, pairs: Alignment): Alignment {
  if (old.length < 2 && now.length < 2) return pairs;
  const copies = (entries: Entries) => {
    const counts = new Map<number, number>();
    for (const { roundedLo } of entries) counts.set(roundedLo, (counts.get(roundedLo) ?? 0) + 1);
    return (entry: Fingerprint) => counts.get(entry.roundedLo) ?? 0;
  };
  const [before, after] = [copies(old), copies(now)];
  const isTwin = (entry: Fingerprint) => Math.max(before(entry), after(entry)) > 1;
  const isAsMany = (entry: Fingerprint) => before(entry) === after(entry);
  const places = old.flatMap((entry, index) => (isTwin(entry) && isAsMany(entry) ? [pairs[index] ?? -1] : []));
  const isInOrder = places.every((place, at) => place > (places[at - 1] ?? -1));
  return old.map((entry, index) => (!isTwin(entry) || (isAsMany(entry) && isInOrder) ? pairs[index] : undefined));
}

/** The same pairs, from the newer list's side. */
export function invert(pairs: Readonly<Alignment>, length: number): Alignment {
  const inverse: Alignment = [];
  while (inverse.length < length) inverse.push(undefined);
  pairs.forEach((to, from) => {
    if (to !== undefined) inverse[to] = from;
  });
  return inverse;
}
