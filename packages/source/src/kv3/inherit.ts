import { type Kv3Object, type Kv3Value, sameKv3Value } from "@modmend/kv3";
import { parentsOf } from "@modmend/vdata/internal";

/** These describe a template itself. */
const NOT_INHERITED = ["_not_pickable", "_base", "_multibase", "_editor"];
const MOST_GENERATIONS = 100;

/**
 * Gives rows what they leave to their `_base` or `_multibase`, as Valve's compiler does: the game reads only whole
 * rows. Objects merge by key, and of several parents the last wins. A row that is whole already stays as it is.
 */
export function inherit(table: Kv3Object, names: readonly string[] = table.keys()): Kv3Object {
  const whole = new Map<string, Kv3Object | undefined>();
  function complete(name: string, generation: number): Kv3Object | undefined {
    const row = table.get(name);
    if (whole.has(name) || row?.kind !== "object" || generation > MOST_GENERATIONS) return whole.get(name);
    // A loop of parents ends here, and `vdata/references` reports it.
    whole.set(name, row);
    const parents = parentsOf(row).flatMap((parent) => complete(parent, generation + 1) ?? []);
    whole.set(
      name,
      parents.reduceRight((child, parent) => over(child, parent, NOT_INHERITED), row),
    );
    return whole.get(name);
  }
  const changed = names.flatMap((name) => {
    const row = complete(name, 0);
    return row && row !== table.get(name) ? [[name, row] as const] : [];
  });
  return changed.length > 0 ? table.withChanges(new Map(changed)) : table;
}

function over(child: Kv3Object, parent: Kv3Object, leftOut: readonly string[] = []): Kv3Object {
  const members = new Map<string, Kv3Value>();
  let isWhole = true;
  for (const [key, inherited] of parent.entries()) {
    if (leftOut.includes(key)) continue;
    const own = child.get(key);
    const value = own?.kind === "object" && inherited.kind === "object" ? over(own, inherited) : (own ?? inherited);
    isWhole &&= value === own;
    members.set(key, value);
  }
  return isWhole ? child : child.withEntries([...members, ...child.entries().filter(([key]) => !members.has(key))]);
}

/**
 * A row of a merged table, without what its author leaves to its parents: whatever they supplied to the `written` row,
 * which made it `whole`, and whatever they supply now.
 */
export function withoutInherited(merged: Kv3Object, name: string, written: Kv3Object, whole: Kv3Object): Kv3Object {
  const row = merged.object(name);
  const heir = row.withEntries(row.entries().filter(([key]) => key === "_base" || key === "_multibase"));
  return lean(row, written, whole, inherit(merged.with(name, heir), [name]).object(name));
}

function lean(row: Kv3Object, ...trees: (Kv3Value | undefined)[]): Kv3Object {
  return row.withEntries(
    row.entries().map(([key, value]) => {
      const [written, whole, supplied] = trees.map((tree) => (tree?.kind === "object" ? tree.get(key) : undefined));
      if (!written && (whole || (supplied && sameKv3Value(value, supplied)))) return [key, undefined];
      return [key, value.kind === "object" ? lean(value, written, whole, supplied) : value];
    }),
  );
}
