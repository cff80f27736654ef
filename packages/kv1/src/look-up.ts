import { kv1ConditionHolds } from "./conditions.js";
import type { Kv1Block, Kv1Entry, Kv1Parent } from "./document.js";

/** Every entry at a path of keys, in file order. Letter case is ignored, as the engine and Steam ignore it. */
export function findKv1(parent: Kv1Parent | undefined, key: string, ...deeper: string[]): Kv1Entry[] {
  const wanted = key.toLowerCase();
  const found = parent?.entries.filter((entry) => entry.key.toLowerCase() === wanted) ?? [];
  const [next, ...rest] = deeper;
  if (next === undefined) return found;
  return found.flatMap((entry) => (entry.kind === "block" ? findKv1(entry, next, ...rest) : []));
}

/** The first block at a path of keys. */
export function kv1Block(parent: Kv1Parent | undefined, key: string, ...deeper: string[]): Kv1Block | undefined {
  return findKv1(parent, key, ...deeper).find((entry) => entry.kind === "block");
}

/** The first text value at a path of keys. */
export function kv1Value(parent: Kv1Parent | undefined, key: string, ...deeper: string[]): string | undefined {
  return findKv1(parent, key, ...deeper).find((entry) => entry.kind === "pair")?.value;
}

/** KeyValues as plain data. An array stands for a key that is repeated. */
export interface Kv1Json {
  [key: string]: string | Kv1Json | (string | Kv1Json)[];
}

/** A plain view of a document or block. With `symbols`, entries whose condition fails are left out. */
export function kv1ToJson(parent: Kv1Parent, options: { symbols?: readonly string[] } = {}): Kv1Json {
  const values = new Map<string, Kv1Json[string]>();
  for (const entry of parent.entries) {
    if (options.symbols && !kv1ConditionHolds(entry.condition, options.symbols)) continue;
    const value = entry.kind === "pair" ? entry.value : kv1ToJson(entry, options);
    const earlier = values.get(entry.key);
    if (Array.isArray(earlier)) earlier.push(value);
    else values.set(entry.key, earlier === undefined ? value : [earlier, value]);
  }
  return Object.fromEntries(values);
}
