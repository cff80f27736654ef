import { type Fingerprint, isAlike } from "./fingerprint.js";

/** Distances already worked out. Versions share most rows, so each pair of rows is compared once. */
export type DistanceMemo = Map<Fingerprint, Map<Fingerprint, number>>;

const SMALLEST_REMEMBERED = 24;

/** Counts changed, added and removed leaves. Lists are compared by index, and numbers to six decimals. */
export function distance(mod: Fingerprint, version: Fingerprint, memo?: DistanceMemo): number {
  if (isAlike(mod, version)) return 0;
  if (mod.kind !== version.kind) return mod.leaves + version.leaves;
  if (mod.kind === "leaf") return 1;
  if (!memo || mod.leaves < SMALLEST_REMEMBERED) return childDistance(mod, version, memo);
  const known = memo.get(mod) ?? new Map<Fingerprint, number>();
  const found = known.get(version) ?? childDistance(mod, version, memo);
  memo.set(mod, known.set(version, found));
  return found;
}

function childDistance(mod: Fingerprint, version: Fingerprint, memo: DistanceMemo | undefined): number {
  let total = mod.children.length > 0 ? mod.leaves : 0;
  let expected = 0;
  for (let index = 0; index < version.children.length; index++) {
    const theirs = version.children[index] as Fingerprint;
    const key = version.keys[index];
    const position = key ? mod.find(key, expected) : index;
    const ours = position < 0 ? undefined : mod.children[position];
    if (ours) expected = position + 1;
    total += ours ? distance(ours, theirs, memo) - ours.leaves : theirs.leaves;
  }
  return Math.max(total, 1);
}
