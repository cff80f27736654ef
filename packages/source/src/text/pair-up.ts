import { diffArrays } from "diff";

/** How one list of siblings becomes another. */
export interface Alignment<Old, New> {
  readonly kept: readonly (readonly [Old, New])[];
  readonly removed: readonly Old[];
  /** The new items, by the kept one that they follow. Those under `undefined` come first. */
  readonly added: ReadonlyMap<Old | undefined, readonly New[]>;
}

/** Past this many differences, a stretch is paired by a looser key, or else written afresh. */
const MOST_DIFFERENCES = 4000;

/** Pairs two lists in order. Each key pairs what those before it left between two pairs. */
export function alignInOrder<Item, Old extends Item, New extends Item>(
  before: readonly Old[],
  after: readonly New[],
  keys: readonly ((item: Item) => string)[],
): Alignment<Old, New> {
  const partners = new Map<New, Old>();
  function pair(olds: readonly Old[], news: readonly New[], depth: number): void {
    const keyOf = keys[depth];
    if (!keyOf || olds.length === 0 || news.length === 0) return;
    const runs = diffArrays(olds.map(keyOf), news.map(keyOf), { maxEditLength: MOST_DIFFERENCES }) ?? [];
    let [old, next, oldGap, nextGap] = [0, 0, 0, 0];
    for (const { added, removed, count } of runs) {
      if (added) next += count;
      else if (removed) old += count;
      else {
        pair(olds.slice(oldGap, old), news.slice(nextGap, next), depth + 1);
        for (const end = old + count; old < end; ) partners.set(news[next++] as New, olds[old++] as Old);
        [oldGap, nextGap] = [old, next];
      }
    }
    pair(olds.slice(oldGap), news.slice(nextGap), depth + 1);
  }
  pair(before, after, 0);
  return alignment(before, after, (item) => partners.get(item));
}

/** Pairs two lists whose order means nothing, so that nothing moves. */
export function alignByName<Item, Old extends Item, New extends Item>(
  before: readonly Old[],
  after: readonly New[],
  nameOf: (item: Item) => string,
): Alignment<Old, New> {
  const named = new Map(before.map((item) => [nameOf(item), item]));
  return alignment(before, after, (item) => named.get(nameOf(item)));
}

function alignment<Old, New>(before: readonly Old[], after: readonly New[], partnerOf: (item: New) => Old | undefined) {
  const kept = new Map<Old, New>();
  const added = new Map<Old | undefined, New[]>();
  let previous: Old | undefined;
  for (const item of after) {
    const partner = partnerOf(item);
    if (partner !== undefined) {
      kept.set(partner, item);
      previous = partner;
    } else if (!added.get(previous)?.push(item)) added.set(previous, [item]);
  }
  return { kept: [...kept], removed: before.filter((item) => !kept.has(item)), added };
}
