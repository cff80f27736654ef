import { groupBy } from "@modmend/binary/internal";
import type { Kv3Object } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import { compiledPath } from "@modmend/resource";
import { type Context, known, report } from "@modmend/rule";
import type { Pending } from "./findings.js";
import { HEROES, isHero, isSet, objectAt, PRIMARY_MODEL, rowsOf } from "./rows.js";
import { authorOf, modMembers, newRows, type Table } from "./table.js";
import { modelOf } from "./visibility.js";

/** One of the game's heroes that a mod has given a model which nothing provides. */
export interface MissingModel {
  /** The hero's row. */
  readonly hero: string;
  /** The model that the mod names. */
  readonly found: string;
  /** The model that the game names, and ships. */
  readonly expected: string;
}

/** Such a path is often no edit at all, but what the game had in a build that is not on record. */
export function findMissingModels(context: Context, table: Table): MissingModel[] {
  return (table.path === HEROES ? modMembers(table) : []).flatMap(([hero, row]) => {
    const today = objectAt(table.game, hero);
    if (!today || row.kind !== "object" || !isHero(row)) return [];
    const [found, expected] = [modelOf(row), modelOf(today)];
    if (!found || !expected || found === expected || known(context.exists(compiledPath(found)))) return [];
    return known(context.game.has(compiledPath(expected))) ? { hero, found, expected } : [];
  });
}

export function heroesWithoutModel(table: Table, missingModels: readonly MissingModel[]): Pending[] {
  return missingModels.map((missing) => {
    const at = [missing.hero, PRIMARY_MODEL];
    const mod = authorOf(table, at);
    const harmless = isSet(table.rows.getIn([missing.hero, "m_bDisabled"]));
    return { mod, word: () => report("missing-model", { ...missing, mod, place: formatKv3Path(at), harmless }) };
  });
}

/** An id that was free in the mod's own table, and that a newer hero or another mod's hero has taken. */
export function takenHeroIds(table: Table): Pending[] {
  const idOf = (row: Kv3Object | undefined) => {
    const id = row && isHero(row) ? row.get("m_HeroID") : undefined;
    return id?.kind === "integer" ? id.value : undefined;
  };
  const own = new Set(table.path === HEROES ? newRows(table).map(([name]) => name) : []);
  const heroes = rowsOf(table.rows).flatMap(([name, row]) =>
    own.size > 0 && idOf(row) ? [{ name, id: idOf(row) }] : [],
  );
  return [...groupBy(heroes, ({ id }) => String(id)).values()].flatMap(([holder, ...others]) =>
    others.flatMap(({ name, id }) => {
      const copy = own.has(name) ? table.copies.find(({ rows }) => rows.has(name)) : undefined;
      if (!copy || idOf(objectAt(copy.rows, holder.name)) === id) return [];
      return {
        mod: copy.mod,
        word: () => report("hero-id-taken", { mod: copy.mod, place: name, found: id, other: holder.name }),
      };
    }),
  );
}
