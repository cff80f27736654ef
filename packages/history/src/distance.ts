import type { Fingerprint } from "./fingerprint.js";
import { currentForest } from "./forest/current.js";
import { FIRST, KIND_MASK, LEAF, LEAVES, MAP, NONE, ROUNDED_HI, ROUNDED_LO, SIZE, TRAITS } from "./forest/forest.js";

/** Distances already worked out, by the mod's node and the version's. */
type Memo = Map<number, Map<number, number>>;

const SMALLEST_REMEMBERED = 24;

/** Counts changed, added and removed leaves. Lists are compared by index, and numbers to six decimals. */
export function distance(mod: Fingerprint, version: Fingerprint): number {
  return between(mod.node, version.node, undefined);
}

/** The distance to each version. Versions share most rows, so each pair of rows is compared once. */
export function distances(mod: Fingerprint, versions: readonly Fingerprint[]): number[] {
  const memo: Memo | undefined = versions.length > 1 ? new Map() : undefined;
  return versions.map((version) => between(mod.node, version.node, memo));
}

function between(mod: number, version: number, memo: Memo | undefined): number {
  const { words } = currentForest();
  if (
    words[mod + ROUNDED_HI] === words[version + ROUNDED_HI] &&
    words[mod + ROUNDED_LO] === words[version + ROUNDED_LO]
  )
    return 0;
  const kind = (words[mod + TRAITS] as number) & KIND_MASK;
  const leaves = words[mod + LEAVES] as number;
  if (kind !== ((words[version + TRAITS] as number) & KIND_MASK)) return leaves + (words[version + LEAVES] as number);
  if (kind === LEAF) return 1;
  if (!memo || leaves < SMALLEST_REMEMBERED) return betweenChildren(mod, version, memo);
  const known = memo.get(mod) ?? new Map<number, number>();
  const found = known.get(version) ?? betweenChildren(mod, version, memo);
  memo.set(mod, known.set(version, found));
  return found;
}

function betweenChildren(mod: number, version: number, memo: Memo | undefined): number {
  const forest = currentForest();
  const { words } = forest;
  const isMap = ((words[mod + TRAITS] as number) & KIND_MASK) === MAP;
  const size = words[mod + SIZE] as number;
  let total = size > 0 ? (words[mod + LEAVES] as number) : 0;
  const end = version + FIRST + (words[version + SIZE] as number) * 2;
  for (let slot = version + FIRST, expected = 0; slot < end; slot += 2) {
    const name = words[slot] as number;
    const theirs = words[slot + 1] as number;
    let position = expected < size && words[mod + FIRST + expected * 2] === name ? expected : NONE;
    if (position === NONE && isMap) position = forest.find(mod, name, expected);
    if (position === NONE) total += words[theirs + LEAVES] as number;
    else {
      const ours = words[mod + FIRST + position * 2 + 1] as number;
      total += (ours === theirs ? 0 : between(ours, theirs, memo)) - (words[ours + LEAVES] as number);
      expected = position + 1;
    }
  }
  return Math.max(total, 1);
}
