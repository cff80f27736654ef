/**
 * Puts `placed` items into `current`, where `authored` has them. Each goes after the item that it followed, and after
 * whatever has since been put there that the author never saw. With `afterAll` it goes after everything that it
 * followed, so that a style rule still overrides all that it overrode.
 */
export function insertAsAuthored<T>(
  current: readonly T[],
  authored: readonly T[],
  placed: ReadonlySet<T>,
  afterAll: boolean,
): T[] {
  const positions = new Map(current.map((item, index) => [item, index]));
  const followers = new Map<number, T[]>();
  let anchor = -1;
  for (const item of authored) {
    const position = positions.get(item);
    if (position !== undefined) anchor = afterAll ? Math.max(anchor, position) : position;
    else if (placed.has(item) && !followers.get(anchor)?.push(item)) followers.set(anchor, [item]);
  }
  const seen = new Set(authored);
  const runs: (readonly T[])[] = [];
  let waiting = followers.get(-1) ?? [];
  for (const [index, item] of current.entries()) {
    if (seen.has(item)) {
      runs.push(waiting);
      waiting = followers.get(index) ?? [];
    }
    runs.push([item]);
  }
  return [...runs, waiting].flat() as T[];
}

/** The fewest items that must have been moved to give this order of old positions. */
export function outOfOrder<T>(items: readonly T[], positionOf: (item: T) => number): Set<T> {
  if (items.every((item, index) => index === 0 || positionOf(items[index - 1] as T) < positionOf(item)))
    return new Set();
  interface Run {
    item: T;
    position: number;
    before: Run | undefined;
  }
  // Patience sorting: `ends[n]` is the rising run of n + 1 items that ends lowest.
  const ends: Run[] = [];
  for (const item of items) {
    const position = positionOf(item);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle]?.position ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    ends[low] = { item, position, before: ends[low - 1] };
  }
  const moved = new Set(items);
  for (let run = ends.at(-1); run; run = run.before) moved.delete(run.item);
  return moved;
}
