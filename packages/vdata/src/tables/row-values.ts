import { type Kv3Object, type Kv3Value, sameKv3Value } from "@modmend/kv3";

/** The compiler's notes on a row, which say nothing about the game. */
export const EDITOR_NOTES = "_editor";

/**
 * Tells whether two values mean the same: member order and the kind of a number do not count. `recompiled` went through
 * text, so a float in it also equals the number that prints as it does with six decimals.
 */
export function sameMeaning(recompiled: Kv3Value | undefined, exact: Kv3Value | undefined): boolean {
  if (!recompiled || !exact) return recompiled === exact;
  if (sameKv3Value(recompiled, exact)) return true;
  if (recompiled.flag !== exact.flag) return false;
  if (recompiled.kind === "object" && exact.kind === "object") {
    return keysOfEither(recompiled, exact).every((key) => sameMeaning(recompiled.get(key), exact.get(key)));
  }
  if (recompiled.kind === "array" && exact.kind === "array") {
    return (
      recompiled.length === exact.length && recompiled.items().every((item, at) => sameMeaning(item, exact.get(at)))
    );
  }
  if (recompiled.kind !== "float" && recompiled.kind !== "integer") return false;
  if (exact.kind === "integer") return recompiled.kind === "float" && recompiled.value === exact.value;
  return exact.kind === "float" && [exact.value, Number(exact.value.toFixed(6))].includes(recompiled.value);
}

/** The first object's keys, then those that only the second has. */
export function keysOfEither(first: Kv3Object, second: Kv3Object): string[] {
  return [...first.keys(), ...second.keys().filter((key) => !first.has(key))].filter((key) => key !== EDITOR_NOTES);
}

/** Adds to `found` the path of each value, or whole branch, in which two objects differ. An array counts as one value. */
export function collectDifferences(
  row: Kv3Object,
  other: Kv3Object,
  found = new Set<string>(),
  prefix = "",
): Set<string> {
  for (const key of keysOfEither(row, other)) {
    const [mine, theirs] = [row.get(key), other.get(key)];
    if (mine?.kind === "object" && theirs?.kind === "object") {
      if (!sameKv3Value(mine, theirs)) collectDifferences(mine, theirs, found, `${prefix}${key}.`);
    } else if (!sameMeaning(mine, theirs)) {
      found.add(prefix + key);
    }
  }
  return found;
}
