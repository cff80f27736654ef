import { type Fingerprint, isUnchanged } from "@modmend/history";
import type { Kv3Object } from "@modmend/kv3";
import type { Proof, RepairNote, Report, Verdict } from "@modmend/rule";
import { defineRule, nothingToDo, refuse } from "@modmend/rule";
import { fingerprintOf, proven } from "@modmend/rule/internal";
import { rowPrint, wasKnown, wasShipped } from "../rebase/row-history.js";
import { followSource } from "../tables/follow-source.js";
import { differencesOf } from "../tables/row-values.js";
import { classOf, DEVELOPMENT_STATE, HEROES, isHero, type NamedRow, objectAt, rowsOf } from "../tables/rows.js";
import {
  copyShipping,
  gatherSubject,
  newRows,
  type ShippedTable,
  TABLE_FACTS,
  type Table,
  withRows,
} from "../tables/table.js";
import { differsInVisibility, modelOf } from "../tables/visibility.js";

/** Where the donor and any other row differ, the clone sides with the donor this often at least, and this many times as often. */
const MIN_LEAD = 4;
/** The largest share of the donor's values that a clone may have changed. */
const MAX_CHANGED_SHARE = 0.25;

/** Gives a copy of one of the game's heroes the changes made to that hero since. What the author changed stays. */
export const heroClone = defineRule({
  id: "vdata/hero-clone",
  revision: 1,
  phase: "tables",
  summary: "Carries the game's changes to a hero into the mod's copy of that hero.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: (path) => path === HEROES,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "ambiguous-donor": {
      message: "{place} resembles {found} too evenly to follow the changes to either.",
      remedy: "Compare it with today's heroes, and recompile the table.",
      severity: "info",
    },
    "donor-unproven": {
      message: "{place} is a copy of {found}, but the mod's {found} is not that of any known build.",
      remedy: "Compare it with today's {found}, and recompile the table.",
      severity: "info",
    },
  },
  gather: gatherSubject,
  judge: judgeHeroClone,
});

/** The judgement of {@link heroClone}. */
export function judgeHeroClone(table: Table): Verdict {
  const heroes = newRows(table).filter(([, row]) => isHero(row));
  if (heroes.length === 0) return nothingToDo;
  const changes = new Map<string, Kv3Object>();
  const repairs: RepairNote[] = [];
  const refusals: Report[] = [];
  for (const hero of heroes) {
    const copy = copyShipping(table, hero);
    const rebased = copy && rebaseClone(table, copy, hero);
    if (rebased?.refused) refusals.push(...rebased.refusals);
    else if (rebased && rebased.row !== hero[1]) {
      const { row, donor, ownValues } = rebased;
      changes.set(hero[0], row);
      const message = `Carried the game's changes to ${donor} into its copy ${hero[0]}.`;
      repairs.push({ mod: copy?.mod, message, proof: { row: hero[0], donor, ownValues } });
    }
  }
  return { outputs: changes.size > 0 ? [{ content: withRows(table, changes) }] : [], repairs, refusals };
}

function rebaseClone(
  table: Table,
  copy: ShippedTable,
  [name, row]: NamedRow,
): Proof<{ row: Kv3Object; donor: string; ownValues: number }> | undefined {
  const prints = fingerprintOf(copy.rows);
  const print = prints.get(name) ?? fingerprintOf(row);
  const [nearest, ...rivals] = rowsOf(copy.rows)
    .filter(
      ([other, before]) => classOf(before) === classOf(row) && (table.game.has(other) || wasKnown(table.series, other)),
    )
    .map(([other, before]) => measure(print, other, before, prints.get(other) ?? fingerprintOf(before)))
    .sort((a, b) => a.distance - b.distance);
  if (!nearest || !isHero(nearest.before)) return undefined;
  const { name: donor, before, distance } = nearest;
  const today = objectAt(table.game, donor);
  if (
    !today ||
    isUnchanged(rowPrint(copy.rows, donor), rowPrint(table.game, donor)) ||
    distance > MAX_CHANGED_SHARE * countValues(before)
  )
    return undefined;

  const about = { mod: copy.mod, place: name };
  const close = closeRivals(print, nearest, rivals);
  // A hero that is not clearly nearer to a donor than to its template was made from the template.
  if (close.some((rival) => !isHero(rival.before))) return undefined;
  if (close[0]) return refuse("ambiguous-donor", { ...about, found: `${donor} and ${close[0].name}` });
  if (!wasShipped(table.series, copy.rows, donor)) return refuse("donor-unproven", { ...about, found: donor });
  // On the donor's own model the state is for `vdata/hero-visibility`, which asks every hero with that model.
  const takesState = modelOf(row) !== modelOf(before) && !differsInVisibility(row, before);
  const ownKeys = takesState ? [] : [DEVELOPMENT_STATE];
  return proven({ row: followSource(row, { before, today }, ownKeys), donor, ownValues: distance });
}

/** One of the game's rows as the mod ships it, and in how many values the new hero differs from it. */
interface Candidate {
  readonly name: string;
  readonly before: Kv3Object;
  readonly print: Fingerprint;
  readonly distance: number;
}

function measure(hero: Fingerprint, name: string, before: Kv3Object, print: Fingerprint): Candidate {
  return { name, before, print, distance: differencesOf(hero, print).length };
}

function closeRivals(hero: Fingerprint, donor: Candidate, rivals: readonly Candidate[]): Candidate[] {
  const own = differencesOf(hero, donor.print).map((path) => ({ path, value: hero.at(path) }));
  return rivals.filter((rival) => {
    const withRival = own.filter(({ path, value }) => isUnchanged(value, rival.print.at(path))).length;
    const withDonor = rival.distance - (donor.distance - withRival);
    return withDonor < MIN_LEAD * Math.max(1, withRival);
  });
}

function countValues(row: Kv3Object): number {
  return row.values().reduce((count, value) => count + (value.kind === "object" ? countValues(value) : 1), 0);
}
