/** The first thing that a check has against any of the items. */
export function firstObjection<Item, Objection>(
  items: Iterable<Item>,
  check: (item: Item) => Objection | undefined,
): Objection | undefined {
  for (const item of items) {
    const objection = check(item);
    if (objection !== undefined) return objection;
  }
  return undefined;
}
