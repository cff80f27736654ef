import { remember } from "@modmend/binary/internal";
import type { Kv3Object, Kv3Path } from "@modmend/kv3";
import { aliasOf, ENUM_ALIASES } from "./enum-aliases.js";
import { LEVEL_UP_KEYS } from "./rows.js";
import { someEnumUsage, wordsOf } from "./vocabulary.js";

/** A row in today's enum names, with the renames that it took. */
export interface Migrated {
  readonly row: Kv3Object;
  readonly renames: readonly string[];
}

/** The old and new names of renamed enums that a table uses. Every table of every mod asks about today's abilities. */
export const aliasedNamesIn = /* @__PURE__ */ remember((table: Kv3Object): readonly string[] => {
  const aliased = new Set(Object.entries(ENUM_ALIASES).flat());
  return someEnumUsage(table, { accept: (text) => aliased.has(text) }).flatMap(([, found]) => found);
});

/** A name's known alias, if that is `inUse` today and the name itself is not. */
export function renamedTo(name: string, inUse: ReadonlySet<string>): string | undefined {
  const alias = aliasOf(name);
  return alias && inUse.has(alias) && !inUse.has(name) ? alias : undefined;
}

/** Applies each alias that {@link renamedTo} gives. */
export function migrateEnums(row: Kv3Object, inUse: ReadonlySet<string>): Migrated {
  const found = wordsOf(row, { kind: "enum", accept: (text) => aliasOf(text) !== undefined }).flatMap(
    ({ text: from, at }) => {
      const to = renamedTo(from, inUse);
      // A bonus for each level may be in other units under its new name, so `vdata/level-up-keys` has the last word there.
      return to && at[0] !== LEVEL_UP_KEYS ? [{ at, from, to }] : [];
    },
  );
  // The deepest go first, so that renaming a key does not move a path that is still to be edited.
  const migrated = found.toReversed().reduce((edited, { at, from, to }) => rename(edited, at, from, to), row);
  return { row: migrated, renames: [...new Set(found.map(({ from, to }) => `${from} to ${to}`))] };
}

function rename(row: Kv3Object, at: Kv3Path, from: string, to: string): Kv3Object {
  const map = row.getIn(at.slice(0, -1));
  if (at.at(-1) === from && map?.kind === "object") {
    // With both names there, neither value is ours to drop: the old one stays, and fails the check of enums.
    return map.has(to) ? row : row.setIn(at.slice(0, -1), map.withRenamed(from, to));
  }
  const value = row.getIn(at);
  return value?.kind === "string"
    ? row.setIn(
        at,
        value.value.replace(/\w+/g, (part) => (part === from ? to : part)),
      )
    : row;
}
