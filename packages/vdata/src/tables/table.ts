import { ifReadable } from "@modmend/binary/internal";
import type { Series } from "@modmend/history";
import { findMoves, type MoveFinder, moveRow } from "@modmend/history/internal";
import { type Kv3Object, type Kv3Path, type Kv3Value, sameKv3Value } from "@modmend/kv3";
import type { Resource } from "@modmend/resource";
import type { Context, ResourceContext } from "@modmend/rule";
import { known } from "@modmend/rule";
import type { ContentFile, Provider } from "@modmend/rule/internal";
import { fingerprintOf, kv3Tree } from "@modmend/rule/internal";
import { rowPrint } from "../rebase/row-history.js";
import { isTableLeftToOverlay, tableKind } from "../rebase/table-kind.js";
import { type TableOutline, tableOutline } from "./outline.js";
import { type NamedRow, objectAt, rowsOf } from "./rows.js";
import { standInFor, tableNames } from "./stand-in.js";

/** A table as one enabled mod ships it. */
export interface ShippedTable {
  /** The mod's id. */
  readonly mod: string;
  /** The file. */
  readonly resource: Resource;
  /** Its root. */
  readonly rows: Kv3Object;
  /** One of its rows with each field where today's game has it. Default: as it is shipped. */
  moved?(name: string): Kv3Object | undefined;
}

/** One table as the game would load it after the repairs so far, beside everything that it was made from. */
export interface Table {
  /** The game path. */
  readonly path: string;
  /** The file to edit. */
  readonly resource: Resource;
  /** Its root. */
  readonly rows: Kv3Object;
  /** Whether a repair made it, rather than a mod or the game. */
  readonly merged: boolean;
  /** The root of today's unmodded table. With only a game summary, placeholders stand for some of its quantities. */
  readonly game: Kv3Object;
  /** The names in today's table. */
  readonly outline: TableOutline;
  /** In load order. */
  readonly copies: readonly ShippedTable[];
  /** Its known versions. Left out when no mod ships the table. */
  readonly series: Series | undefined;
  /** Whether the result goes back into its author's own source. */
  readonly inPlace?: boolean;
}

/** The facts that {@link gatherTable} asks for. */
export const TABLE_FACTS = [tableOutline, tableKind.summary, tableNames];

/** Reads a table that the game has. `subject` stands in for the effective file, for the path being judged. */
export async function gatherTable(context: Context, path: string, subject?: ContentFile): Promise<Table | undefined> {
  const outline = known(await context.game.fact(tableOutline, path));
  if (!outline || (await context.shared(isTableLeftToOverlay, path))) return undefined;
  const today = await context.shared(todaysTable, path);
  const effective = context.effective(path);
  const file = subject ?? (effective.state === "present" ? effective.value : undefined);
  const resource = (await file?.resource()) ?? today;
  const providers = context.providers(path);
  return {
    path,
    resource,
    rows: rootOf(resource),
    merged: file?.source === "repair",
    game: rootOf(today),
    outline,
    copies: await context.shared(movingCopies, path),
    series: providers.length > 0 ? await context.history.series(path) : undefined,
    inPlace: context.inPlace,
  };
}

async function movingCopies(context: Context, path: string): Promise<ShippedTable[]> {
  const copies = (await Promise.all(context.providers(path).map(readCopy))).flat();
  const { series, game } = (copies.length > 0 && (await tableKind.readGame(context, path))?.past) || {};
  if (!game) return copies;
  const table = { node: rootOf(await context.shared(todaysTable, path)), print: game.fingerprint };
  return copies.map((copy) => {
    let movesIn: MoveFinder | undefined;
    function moved(name: string) {
      const [node, print] = [objectAt(copy.rows, name), rowPrint(copy.rows, name)];
      if (!node || !print || !game) return node;
      movesIn ??= findMoves(fingerprintOf(copy.rows), { series, game });
      return moveRow<Kv3Value>(kv3Tree, { node, print }, movesIn(name, print), table) as Kv3Object;
    }
    const rows = new Map<string, Kv3Object | undefined>();
    return { ...copy, moved: (name) => (rows.has(name) ? rows : rows.set(name, moved(name))).get(name) };
  });
}

/** A copy's row as the merge leaves it: with the game's moves, and otherwise as it is shipped. */
export function movedRow(copy: ShippedTable, name: string): Kv3Object | undefined {
  return copy.moved?.(name) ?? objectAt(copy.rows, name);
}

/** The game's own file, or what stands in for it where there is only a game summary. Ask through `context.shared`. */
export async function todaysTable(context: Context, path: string): Promise<Resource> {
  const file = context.game.file(path);
  if (file.state === "present") return file.value.resource();
  const copies = (await Promise.all(context.providers(path).map(readCopy))).flat();
  return standInFor(
    context,
    path,
    copies.map(({ rows }) => rows),
  );
}

/** The table being judged. In one whose merge is held back, all that the game has changed would pass for the author's. */
export async function gatherSubject(context: ResourceContext): Promise<Table | undefined> {
  return context.earlier.heldBack(context.path) ? undefined : gatherTable(context, context.path, context.file);
}

/** {@link gatherSubject} for a rule that carries the game's changes into a mod's own rows. Today's table has none to carry. */
export async function gatherStaleSubject(context: ResourceContext): Promise<Table | undefined> {
  const baselines = context.earlier.baselines().filter(({ resource }) => resource === context.path);
  const isCurrent =
    baselines.length > 0 && baselines.every(({ state, reverts }) => state === "matched" && reverts === 0);
  return isCurrent ? undefined : gatherSubject(context);
}

function rootOf(resource: Resource): Kv3Object {
  return resource.kv3("DATA").object();
}

async function readCopy(provider: Provider): Promise<ShippedTable[]> {
  // The merge has already reported a damaged copy, and none of its rows is in the table.
  const found = await ifReadable(async () => {
    const resource = await provider.resource();
    return [{ mod: provider.mod.id, resource, rows: rootOf(resource) }];
  });
  return found ?? [];
}

/** The rows that today's game does not have. */
export function newRows({ rows, game }: Table): NamedRow[] {
  return rowsOf(rows).filter(([name]) => !game.has(name));
}

/** The members of the root that a mod answers for: the new ones, and those that are not as the game has them. */
export function modMembers({ rows, game, merged }: Table): (readonly [string, Kv3Value])[] {
  return rows.entries().filter(([key, value]) => {
    const today = game.get(key);
    // A merge shares the game's own rows, so only a file that came straight from a mod needs comparing.
    return !today || (today !== value && (merged || !sameKv3Value(today, value)));
  });
}

/** The mod that a value of the merged table came from. */
export function authorOf({ rows, copies }: Table, at: Kv3Path): string | undefined {
  const value = rows.getIn(at);
  const holders = copies.filter((copy) => copy.rows.getIn(at));
  const same = holders.find((copy) => value && sameKv3Value(value, copy.rows.getIn(at) ?? value));
  return (same ?? holders[0] ?? copies.find((copy) => copy.rows.getIn(at.slice(0, 1))))?.mod;
}

/** The copy whose row is in the merged table as it was shipped, but for moves. A row that a repair has changed has none. */
export function copyShipping({ copies }: Table, [name, row]: NamedRow): ShippedTable | undefined {
  return copies.find((copy) => {
    const isRow = (other: Kv3Value | undefined) => other && sameKv3Value(other, row);
    return isRow(copy.rows.get(name)) || isRow(movedRow(copy, name));
  });
}

/** The table's file with some rows replaced or added, and those set to `undefined` removed. */
export function withRows({ resource, rows }: Table, changes: ReadonlyMap<string, Kv3Object | undefined>): Resource {
  return resource.withBlock("DATA", resource.kv3("DATA").withRoot(rows.withChanges(changes)));
}
