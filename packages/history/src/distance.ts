import { remember } from "@modmend/binary/internal";
import { counterpartOf, type Fingerprint, isAlike } from "./fingerprint.js";

/** Distances already worked out, by the mod's node and the version's. */
type Memo = Map<Fingerprint, Map<Fingerprint, number>>;

const SMALLEST_REMEMBERED = 24;

/** Counts changed, added and removed leaves. Lists are compared by index, and numbers to six decimals. */
export function distance(mod: Fingerprint, version: Fingerprint, memo?: Memo): number {
  if (isAlike(mod, version)) return 0;
  if (mod.kind !== version.kind) return mod.leaves + version.leaves;
  if (mod.kind === "leaf") return 1;
  if (!memo || mod.leaves < SMALLEST_REMEMBERED) return betweenChildren(mod, version, memo);
  const known = memo.get(mod) ?? new Map<Fingerprint, number>();
  const found = known.get(version) ?? betweenChildren(mod, version, memo);
  memo.set(mod, known.set(version, found));
  return found;
}

// A copy is measured to date its mod, and again to find its own baseline.
const measured = /* @__PURE__ */ remember((_: Fingerprint) => new WeakMap<Fingerprint, number>());

/** The distance to each version. Versions share most rows, so each pair of rows is compared once. */
export function distances(mod: Fingerprint, versions: readonly Fingerprint[]): number[] {
  const memo: Memo | undefined = versions.length > 1 ? new Map() : undefined;
  const known = measured(mod);
  return versions.map((version) => {
    const found = known.get(version) ?? distance(mod, version, memo);
    known.set(version, found);
    return found;
  });
}

function betweenChildren(mod: Fingerprint, version: Fingerprint, memo: Memo | undefined): number {
  let total = mod.size > 0 ? mod.leaves : 0;
  for (let index = 0, expected = 0; index < version.size; index++) {
    const theirs = version.children[index] as Fingerprint;
    const position = counterpartOf(version, index, mod, expected);
    const ours = position < 0 ? undefined : mod.children[position];
    total += ours ? distance(ours, theirs, memo) - ours.leaves : theirs.leaves;
    if (ours) expected = position + 1;
  }
  return Math.max(total, 1);
}
