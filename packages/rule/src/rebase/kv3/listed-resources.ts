import { type Kv3Value, walkKv3 } from "@modmend/kv3";

/** Those of the `listed` resources that a value names, in the order in which it first does. Names are in lower case. */
export function resourcesNamedIn(value: Kv3Value, listed: ReadonlySet<string>): Set<string> {
  const named = new Set<string>();
  walkKv3(value, {
    only: [{ text: (text) => listed.has(text.toLowerCase()) }],
    enter(cursor) {
      const name = cursor.kind === "string" ? String(cursor.value).toLowerCase() : undefined;
      if (name !== undefined && listed.has(name)) named.add(name);
    },
  });
  return named;
}
