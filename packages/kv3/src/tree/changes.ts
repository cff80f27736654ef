import type { Kv3Object, Kv3Value } from "./nodes.js";

/** An object, with members to be replaced, added, or (for `undefined`) removed. */
export interface Changed {
  readonly base: Kv3Object;
  readonly changes: ReadonlyMap<string, Kv3Value | undefined>;
}

export function applyChanges({ base, changes }: Changed): [keys: string[], values: Kv3Value[]] {
  const keys: string[] = [];
  const values: Kv3Value[] = [];
  const add = (value: Kv3Value | undefined, key: string) => {
    if (value === undefined) return;
    keys.push(key);
    values.push(value);
  };
  const earlier = base.values();
  base.keys().forEach((key, index) => void add(changes.has(key) ? changes.get(key) : earlier[index], key));
  changes.forEach((value, key) => void (base.has(key) || add(value, key)));
  return [keys, values];
}
