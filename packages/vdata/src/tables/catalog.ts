import type { Context } from "@modmend/rule";
import { tableOutline } from "./outline.js";
import { namesAbilities, REFERRING_TABLES, type Reference, referencesOf } from "./reference-fields.js";
import { ABILITIES } from "./rows.js";
import { gatherTable, modMembers, type Table } from "./table.js";

/** A table, with the table that its references lead to. */
export interface LinkedTable {
  /** The table being judged. */
  readonly table: Table;
  /** Absent when the table names no abilities, or the game has no such table. */
  readonly abilities: Table | undefined;
  /** The abilities that the game's own tables name, whether it ships them or not. */
  readonly namedByGame: readonly string[];
}

export async function linkTable(context: Context, table: Table): Promise<LinkedTable> {
  if (!namesAbilities(table.path)) return { table, abilities: undefined, namedByGame: [] };
  const abilities = table.path === ABILITIES ? table : await gatherTable(context, ABILITIES);
  return { table, abilities, namedByGame: await context.shared(abilitiesNamedByGame) };
}

async function abilitiesNamedByGame(context: Context): Promise<string[]> {
  const outlines = await Promise.all(REFERRING_TABLES.map((path) => context.game.fact(tableOutline, path)));
  return outlines.flatMap((outline) =>
    outline.state === "present" ? (outline.value.references[ABILITIES] ?? []) : [],
  );
}

/** Answers which names resolve. The engine looks rows up by a hash of their name in lower case. */
export class Catalog {
  private readonly defined = new Map<string, Set<string>>();
  private readonly unshipped = new Map<string, Set<string>>();

  constructor(private readonly linked: LinkedTable) {
    const { table, abilities, namedByGame } = linked;
    for (const target of new Set([table, abilities ?? table])) {
      const { path, rows, outline } = target;
      const shipped = lowered(outline.rows);
      const named = path === ABILITIES ? namedByGame : (outline.references[path] ?? []);
      this.defined.set(path, lowered(rows.keys()));
      this.unshipped.set(path, lowered(named.filter((name) => !shipped.has(name.toLowerCase()))));
    }
  }

  tableAt(path: string): Table | undefined {
    return [this.linked.table, this.linked.abilities].find((table) => table?.path === path);
  }

  /** True when the row is missing, and the game's own tables do not name it in vain as well. */
  isDangling({ table, name }: Reference): boolean {
    const lower = name.toLowerCase();
    return this.defined.get(table)?.has(lower) === false && !this.unshipped.get(table)?.has(lower);
  }

  /** The references that a mod wrote into the table, and that lead nowhere. */
  dangling(): Reference[] {
    const { table } = this.linked;
    return modMembers(table)
      .flatMap(([key, value]) => referencesOf(table.path, key, value))
      .filter((reference) => this.isDangling(reference) && !isVanilla(table, reference));
  }
}

function isVanilla({ game, path }: Table, { at, name }: Reference): boolean {
  const key = String(at[0]);
  const row = game.get(key);
  return row !== undefined && referencesOf(path, key, row).some((other) => other.name === name);
}

function lowered(names: readonly string[]): Set<string> {
  return new Set(names.map((name) => name.toLowerCase()));
}
