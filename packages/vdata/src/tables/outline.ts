import type { Kv3Object } from "@modmend/kv3";
import { defineFact } from "@modmend/rule";
import { referencesOf } from "./reference-fields.js";
import { DEVELOPMENT_STATE, isTablePath, LEVEL_UP_KEYS, objectAt, rowsOf } from "./rows.js";

/** The names in one of the game's tables, without its values. */
export interface TableOutline {
  /** The keys of its root. */
  readonly rows: readonly string[];
  /** The rows that it names, by the path of their table. The game does not ship all of them. */
  readonly references: Readonly<Record<string, readonly string[]>>;
  /** The level-up keys that any hero has. */
  readonly levelUpKeys: readonly string[];
  /** Whether any hero has a development state. */
  readonly heroStates: boolean;
}

/** Summarises the root of the game's table at `path`. */
export function outlineOf(path: string, table: Kv3Object): TableOutline {
  const references = new Map<string, Set<string>>();
  for (const [key, value] of table) {
    for (const { table: target, name } of referencesOf(path, key, value)) {
      references.set(target, (references.get(target) ?? new Set<string>()).add(name));
    }
  }
  return {
    rows: table.keys(),
    references: Object.fromEntries([...references].map(([target, names]) => [target, [...names]])),
    levelUpKeys: [...new Set(rowsOf(table).flatMap(([, row]) => objectAt(row, LEVEL_UP_KEYS)?.keys() ?? []))],
    heroStates: rowsOf(table).some(([, row]) => row.has(DEVELOPMENT_STATE)),
  };
}

export const tableOutline = defineFact({
  id: "vdata/outline-1",
  appliesTo: isTablePath,
  extract: async (file) => outlineOf(file.path, (await file.resource()).kv3("DATA").object()),
});
