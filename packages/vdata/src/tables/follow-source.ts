import { mergeEdits } from "@modmend/history";
import { type Kv3Array, type Kv3Object, type Kv3Value, kv3 } from "@modmend/kv3";
import { fingerprintOf, kv3Tree } from "@modmend/rule/internal";
import { EDITOR_NOTES, sameMeaning } from "./row-values.js";
import { classOf } from "./rows.js";

/** What a row says about itself, and never takes from the row that it was made from. */
const OWN_KEYS = ["_base", "_multibase", "_not_pickable", "m_HeroID", EDITOR_NOTES];

export function isOwnKey(key: string): boolean {
  return OWN_KEYS.includes(key);
}

/** The row that another was made from, as the mod ships it and as the game has it today. */
export interface Source {
  readonly before: Kv3Object;
  readonly today: Kv3Object;
}

/**
 * Makes `row` again from today's version of its source. Whatever it shared with the old version follows the game:
 * changed, added or removed. Whatever it did not share stays, in its own encoding. `ownKeys` stay as they are too.
 */
export function followSource(row: Kv3Object, source: Source, ownKeys: readonly string[] = []): Kv3Object {
  return followMembers(row, source, [...OWN_KEYS, ...ownKeys]);
}

function followMembers(row: Kv3Object, { before, today }: Source, ownKeys: readonly string[]): Kv3Object {
  const keys = [...row.keys(), ...today.keys().filter((key) => !row.has(key) && key !== EDITOR_NOTES)];
  const members = keys.map((key) => {
    const value = row.get(key);
    return [key, ownKeys.includes(key) ? value : followValue(value, before.get(key), today.get(key))] as const;
  });
  return members.every(([key, value]) => value === row.get(key)) ? row : row.withEntries(members);
}

function followValue(own: Kv3Value | undefined, before: Kv3Value | undefined, today: Kv3Value | undefined) {
  if (sameMeaning(before, today) || sameMeaning(own, today)) return own;
  if (sameMeaning(own, before)) return today;
  if (own?.kind === "array" && before?.kind === "array" && today?.kind === "array")
    return followEntries(own, before, today);
  if (own?.kind !== "object" || today?.kind !== "object" || classOf(own) !== classOf(today)) return own;
  if (before && (before.kind !== "object" || classOf(before) !== classOf(own))) return own;
  return followMembers(own, { before: before ?? kv3.object(), today }, []);
}

/** Unless the place of every edit in today's array is proved, the author's array stays whole. */
function followEntries(own: Kv3Array, before: Kv3Array, today: Kv3Array): Kv3Value {
  const edits = { base: fingerprintOf(before), mod: fingerprintOf(own) };
  const merge = mergeEdits(fingerprintOf(today), [{ id: "own", edits }]);
  if (merge.conflicts.length > 0 || merge.stranded.length > 0) return own;
  return merge.build(kv3Tree, today, new Map([["own", own]]));
}
