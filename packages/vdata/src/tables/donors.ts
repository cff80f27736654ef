import { groupBy } from "@modmend/binary/internal";
import { type Fingerprint, isUnchanged } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import type { Kv3Object } from "@modmend/kv3";
import { fingerprintOf } from "@modmend/rule/internal";
import { rowPrint, wasKnown } from "../rebase/row-history.js";
import type { Source } from "./follow-source.js";
import { differencesOf } from "./row-values.js";
import { classOf, isHero, objectAt, parentsOf, rowsOf } from "./rows.js";
import { movedRow, type ShippedTable, type Table } from "./table.js";

/** Where the donor and any other row differ, the clone sides with the donor this often at least, and this many times as often. */
const MIN_LEAD = 4;
/** The largest share of the donor's values that a clone may have changed. */
const MAX_CHANGED_SHARE = 0.25;

/** One of the game's heroes that a new hero may be a copy of. */
export interface Donor extends Source {
  readonly name: string;
  /** In how many values the new hero differs from it. */
  readonly distance: number;
}

/** The hero that a mod's new one was copied from, then any that fit about as well. None unless the game has changed the first. */
export function findDonors(table: Table, copy: ShippedTable, name: string): Donor[] {
  const [row, print] = [objectAt(copy.rows, name), rowPrint(copy.rows, name)];
  if (!row || !print) return [];
  const prints = fingerprintOf(copy.rows);
  const apartFrom = differencesFrom(
    print,
    parentsOf(row).map((parent) => prints.get(parent)),
  );
  const [nearest, ...rivals] = rowsOf(copy.rows)
    .filter(
      ([other, before]) => classOf(before) === classOf(row) && (table.game.has(other) || wasKnown(table.series, other)),
    )
    .map(([other, before]) => measure(apartFrom, other, before, prints.get(other) ?? fingerprintOf(before)))
    .sort((a, b) => a.distance - b.distance);
  if (!nearest || !isHero(nearest.before) || !objectAt(table.game, nearest.name)) return [];
  const isChanged = !isUnchanged(rowPrint(copy.rows, nearest.name), rowPrint(table.game, nearest.name));
  if (!isChanged || nearest.distance > MAX_CHANGED_SHARE * countValues(nearest.before)) return [];
  const close = closeRivals(print, apartFrom(nearest.print), nearest, rivals);
  // A hero that is not clearly nearer to a donor than to its template was made from the template.
  if (close.some((rival) => !isHero(rival.before))) return [];
  return [nearest, ...close].map(({ name, before, distance }) => {
    const moved = movedRow(copy, name) ?? before;
    return { name, before: moved, today: objectAt(table.game, name) ?? moved, distance };
  });
}

/** One of the game's rows as the mod ships it, and in how many values the new hero differs from it. */
interface Candidate {
  readonly name: string;
  readonly before: Kv3Object;
  readonly print: Fingerprint;
  readonly distance: number;
}

/** The compiler fills in from the template each member that a source lacks. That is one difference, however large. */
function differencesFrom(hero: Fingerprint, templates: readonly (Fingerprint | undefined)[]) {
  const isInherited = (key: TreePath[number]) =>
    templates.some((it) => it?.get(key) && isUnchanged(hero.get(key), it.get(key)));
  return (other: Fingerprint): TreePath[] =>
    [...groupBy(differencesOf(hero, other), ([key]) => key)].flatMap(([key = "", paths]) =>
      isInherited(key) ? [[key]] : paths,
    );
}

function measure(
  apartFrom: (other: Fingerprint) => TreePath[],
  name: string,
  before: Kv3Object,
  print: Fingerprint,
): Candidate {
  return { name, before, print, distance: apartFrom(print).length };
}

function closeRivals(
  hero: Fingerprint,
  differences: readonly TreePath[],
  donor: Candidate,
  rivals: readonly Candidate[],
): Candidate[] {
  const own = differences.map((path) => ({ path, value: hero.at(path) }));
  return rivals.filter((rival) => {
    const withRival = own.filter(({ path, value }) => isUnchanged(value, rival.print.at(path))).length;
    const withDonor = rival.distance - (donor.distance - withRival);
    return withDonor < MIN_LEAD * Math.max(1, withRival);
  });
}

function countValues(row: Kv3Object): number {
  return row.values().reduce((count, value) => count + (value.kind === "object" ? countValues(value) : 1), 0);
}
