import { groupBy, remember } from "@modmend/binary/internal";
import { type Fingerprint, forEachDifference, isAlike } from "../fingerprint.js";
import type { Series } from "../history.js";
import { FieldIndex } from "./field-index.js";
import { type Arrival, type FieldPath, inferMove, MANY_ROWS, onlyIn, type RowChange } from "./infer-move.js";

/** A field that the game now has at another place in its row. */
export interface Move {
  readonly from: FieldPath;
  readonly to: FieldPath;
  /** One of today's rows that has the new place, and so shows its form. */
  readonly model: string;
  /** The members that every row's field gained in the move. */
  readonly gained: readonly string[];
}

/** The moves that apply to one row of a copy. */
export type MoveFinder = (name: string, row: Fingerprint) => Move[];

/** What moves are inferred from. */
export interface MoveEvidence {
  readonly series?: Series | undefined;
  readonly game: { readonly fingerprint: Fingerprint; readonly build?: string | undefined };
  /** A version that the copy is known to come from, which history may lack. */
  readonly base?: Fingerprint | undefined;
}

/** Oldest first, and today's last. */
export function versionsUpToToday({ series, game }: MoveEvidence): Fingerprint[] {
  const past = series?.versions.filter(({ build }) => !(Number(build) > Number(game.build))) ?? [];
  return [...past, game].map(({ fingerprint }) => fingerprint);
}

// Every rule that reads a mod's rows asks about the same history.
const indexes = /* @__PURE__ */ remember((_: Fingerprint) => new Map<string, FieldIndex>());

/**
 * Infers a move from the last version that has a field and the one after it. Where history has no such version, the
 * copy stands in for it, provided that it has the field in so many rows that no author renamed it.
 */
export function findMoves(copy: Fingerprint, { series, game, base }: MoveEvidence): MoveFinder {
  const today = game.fingerprint;
  const versions = versionsUpToToday({ series, game });
  const rowIndexes = new Map<string, FieldIndex>();
  const known = new Map<string, Arrival | undefined>();

  function lastWith(path: FieldPath): number {
    const key = `${series?.digest} ${versions.length}`;
    const index = indexes(today).get(key) ?? FieldIndex.of(versions.map(({ children }) => children));
    indexes(today).set(key, index);
    return index.at(path)?.last ?? -1;
  }

  /** Follows a field from patch to patch until it is where today's game has it. */
  function trace(from: FieldPath, lastOf: typeof lastWith, rowsOf: typeof rowsLosing): Arrival | undefined {
    const last = lastOf(from);
    const [before, after] = [versions[last], versions[last + 1]];
    const step = before && after && inferMove(from, rowsOf(from, before, after));
    if (!step || lastOf(step.to) === versions.length - 1) return step;
    const next = trace(step.to, lastOf, rowsOf);
    return next && { to: next.to, gained: new Map([...step.gained, ...next.gained]) };
  }

  function inEveryRow(from: FieldPath): Arrival | undefined {
    if (lastWith(from) >= 0) return trace(from, lastWith, rowsLosing);
    if (base) return inferMove(from, rowsLosing(from, base, today));
    const rows = rowsLosing(from, copy, today);
    return rows.length >= MANY_ROWS ? inferMove(from, rows) : undefined;
  }

  function inOneRow(name: string, from: FieldPath): Arrival | undefined {
    if (!today.get(name) || lastWith(from) < 0) return undefined;
    const index = rowIndexes.get(name) ?? FieldIndex.of(versions.map((version) => [version.get(name) ?? []].flat()));
    rowIndexes.set(name, index);
    const lastOf = (path: FieldPath) => index.at(path)?.last ?? -1;
    const arrival = trace(from, lastOf, (_, older, newer) => {
      const [before, after] = [older.get(name), newer.get(name)];
      return before && after ? [{ before, after }] : [];
    });
    // One row that trades a value for another field, while other rows keep the old one, has been rebalanced.
    const isTrade =
      lastWith(from) === versions.length - 1 &&
      arrival?.to.length === from.length &&
      today.at([name, ...arrival.to])?.kind !== "map";
    return isTrade ? undefined : arrival;
  }

  function moveOf(name: string, from: FieldPath): Move | undefined {
    const key = from.join("\n");
    if (!known.has(key)) known.set(key, inEveryRow(from));
    const { to, gained } = known.get(key) ?? inOneRow(name, from) ?? {};
    const model = to && [name, ...today.names()].find((it) => today.get(it)?.at(to));
    if (!to || !gained || model === undefined) return undefined;
    const kept = [...gained].filter(([member, value]) => isAlike(value, today.at([model, ...to, member])));
    return { from, to, model, gained: kept.map(([member]) => member) };
  }

  return (name, row) => {
    const moves: Move[] = [];
    function visit(node: Fingerprint, current: Fingerprint | undefined, at: FieldPath) {
      if (node.kind !== "map") return;
      forEachDifference(node, current, (step, ours, theirs) => {
        if (!ours) return;
        const path = [...at, String(step)];
        const move = theirs ? undefined : moveOf(name, path);
        if (move && isFree(row, move.to)) moves.push(move);
        else if (theirs || lastWith(path) >= 0) visit(ours, theirs, path);
      });
    }
    visit(row, today.get(name), []);
    return moves;
  };
}

const lossesBetween = /* @__PURE__ */ remember((older: Fingerprint) =>
  remember((newer: Fingerprint) => {
    const losses: (RowChange & { field: string })[] = [];
    forEachDifference(older, newer, (_, before, after) => {
      if (before && after)
        for (const { path } of onlyIn(before)(after)) losses.push({ before, after, field: path.join("\n") });
    });
    return groupBy(losses, ({ field }) => field);
  }),
);

/** The rows that have a field in one version and not in another. */
function rowsLosing(from: FieldPath, older: Fingerprint, newer: Fingerprint): RowChange[] {
  return lossesBetween(older)(newer).get(from.join("\n")) ?? [];
}

/** An author who has filled the new place too has made the move already. */
export function isFree(row: Fingerprint, to: FieldPath): boolean {
  return !row.at(to) && to.every((_, depth) => (row.at(to.slice(0, depth))?.kind ?? "map") === "map");
}
