import type { Part } from "../tree/part.js";

/** The name that an `@define` or `@keyframes` statement gives. */
export function definedName({ tag }: Part): string | undefined {
  if (!tag.startsWith("@")) return undefined;
  return /^@(?:define|keyframes) ['"]?([^\s'"]+)/.exec(tag)?.[1];
}

function wordsUsedBy({ attributes }: Part): string[] {
  return attributes.flatMap(({ value }) => value.match(/[\w-]+/g) ?? []);
}

/** Those of `available` that `users` need, directly or through each other, in their given order. */
export function definitionsNeeded(users: readonly Part[], available: readonly Part[]): Part[] {
  if (available.length === 0) return [];
  const byName = new Map(available.map((part) => [definedName(part), part]));
  const needed = new Set<Part>(users);
  for (const user of needed) {
    for (const word of wordsUsedBy(user)) {
      const definition = byName.get(word);
      if (definition) needed.add(definition);
    }
  }
  return available.filter((part) => needed.has(part));
}
