import type { TreePath } from "@modmend/history/internal";
import { formatTreePath } from "@modmend/history/internal";
import type { Kv3Array, Kv3Object, Kv3Value } from "@modmend/kv3";
import type { RepairNote, Report, Verdict } from "@modmend/rule";
import { defineRule, nothingToDo, report } from "@modmend/rule";
import { describeValue, fingerprintOf } from "@modmend/rule/internal";
import { wasShipped } from "../rebase/row-history.js";
import { type Donor, findDonors } from "../tables/donors.js";
import { followSource, isOwnKey } from "../tables/follow-source.js";
import { differencesOf, sameMeaning } from "../tables/row-values.js";
import { DEVELOPMENT_STATE, HEROES, isHero, type NamedRow } from "../tables/rows.js";
import { afterSweep, sweptPlaces } from "../tables/sweeps.js";
import {
  copyShipping,
  gatherStaleSubject,
  newRows,
  type ShippedTable,
  TABLE_FACTS,
  type Table,
  withRows,
} from "../tables/table.js";
import { inheritFromTemplate } from "../tables/template.js";
import { differsInVisibility, modelOf } from "../tables/visibility.js";

/**
 * Gives a copy of one of the game's heroes the changes made to that hero since. What the author changed stays, and
 * each value that the game changed too is named.
 */
export const heroClone = defineRule({
  id: "vdata/hero-clone",
  revision: 4,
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
    "value-left-behind": {
      message: "{place} stays {found}, while the game has changed that value in nearly all of its own heroes.",
      remedy: "Compare it with today's heroes, and set it to what the hero should have.",
      severity: "info",
    },
    "value-undecided": {
      message:
        "{place} stays {found}, and it is not known whether it should follow {donor}, where the game has changed that value from {old}.",
      remedy: "Compare it with today's {donor}, and set it to what the hero should have.",
      severity: "info",
    },
  },
  gather: gatherStaleSubject,
  judge: judgeHeroClone,
});

/** The judgement of {@link heroClone}. */
export function judgeHeroClone(table: Table): Verdict {
  const heroes = newRows(table).filter(([, row]) => isHero(row));
  if (heroes.length === 0) return nothingToDo;
  const changes = new Map<string, Kv3Object>();
  const repairs: RepairNote[] = [];
  const refusals: Report[] = [];
  const findings: Report[] = [];
  for (const hero of heroes) {
    const [name, row] = hero;
    const copy = copyShipping(table, hero);
    const donors = copy ? findDonors(table, copy, name) : [];
    const [donor] = donors;
    if (copy && !donor) findings.push(...leftBehind(table, copy, hero));
    if (!copy || !donor) continue;
    const refusal = objectToDonors(table, copy, name, donors);
    const followed = refusal ? fromTemplate(table, copy, hero) : followDonor(row, donor);
    let updated = followed;
    for (const { path, place, finding } of undecidedValues([name, followed], donors, copy.mod)) {
      // A player gets no number that neither the author nor the game wrote. An author sees it in a diff.
      const isSwept = table.inPlace && wasShipped(table.series, copy.rows, donor.name);
      const value = isSwept ? afterSweep(followed.getIn(path), path, copy.rows, table.game) : undefined;
      if (value === undefined) findings.push(finding);
      else {
        updated = updated.setIn(path, value);
        const [from, to] = [followed, updated].map((it) => describeValue(it.getIn(path)));
        const message = `Moved ${place} from ${from} to ${to}, as the game moved that number in its own heroes.`;
        repairs.push({ mod: copy.mod, message, proof: { row: name, donor: donor.name, place } });
      }
    }
    if (updated !== (refusal ? followed : row)) changes.set(name, updated);
    if (refusal) refusals.push(refusal);
    else if (followed !== row) {
      const message = `Carried the game's changes to ${donor.name} into its copy ${name}.`;
      repairs.push({ mod: copy.mod, message, proof: { row: name, donor: donor.name, ownValues: donor.distance } });
    }
  }
  return { outputs: changes.size > 0 ? [{ content: withRows(table, changes) }] : [], repairs, refusals, findings };
}

function objectToDonors(table: Table, copy: ShippedTable, place: string, donors: readonly Donor[]): Report | undefined {
  const [donor = "", rival] = donors.map(({ name }) => name);
  const about = { mod: copy.mod, place };
  if (rival) return report("ambiguous-donor", { ...about, found: `${donor} and ${rival}` });
  return wasShipped(table.series, copy.rows, donor) ? undefined : report("donor-unproven", { ...about, found: donor });
}

function followDonor(row: Kv3Object, donor: Donor): Kv3Object {
  // On the donor's own model the state is for `vdata/hero-visibility`, which asks every hero with that model.
  const takesState = modelOf(row) !== modelOf(donor.before) && !differsInVisibility(row, donor.before);
  return followSource(row, donor, takesState ? [] : [DEVELOPMENT_STATE]);
}

/** The row as `vdata/inherit-template` will leave it. */
function fromTemplate(table: Table, copy: ShippedTable, hero: NamedRow): Kv3Object {
  const inherited = inheritFromTemplate(table, copy, hero);
  return inherited.refused ? hero[1] : inherited.row;
}

/** A hero that is no copy has no donor to follow, yet a change to all heroes concerns it too. */
function leftBehind(table: Table, copy: ShippedTable, hero: NamedRow): Report[] {
  const [name, shipped] = hero;
  const row = fromTemplate(table, copy, hero);
  return sweptPlaces(copy.rows, table.game).flatMap((path) => {
    const value = row.getIn(path);
    if (!value || !sameMeaning(value, shipped.getIn(path))) return [];
    const place = formatTreePath([name, ...path]);
    return report("value-left-behind", { mod: copy.mod, place, found: describeValue(value) });
  });
}

/** The places that the game has changed in a donor, and where the hero has no donor's value of today. */
function undecidedValues([name, row]: NamedRow, donors: readonly Donor[], mod: string) {
  const places = new Map<string, TreePath>();
  for (const [rank, { before, today }] of donors.entries()) {
    for (const path of differencesOf(fingerprintOf(before), fingerprintOf(today))) {
      const isOwn = isOwnKey(String(path[0])) || path[0] === DEVELOPMENT_STATE;
      // A rival's change matters only to a value that may have come from it.
      const isConcerned =
        rank === 0
          ? row.getIn(path.slice(0, -1))
          : before.getIn(path) && sameMeaning(row.getIn(path), before.getIn(path));
      if (!isOwn && isConcerned) places.set(formatTreePath([name, ...path]), path);
    }
  }
  return [...places].flatMap(([place, path]) => {
    const value = row.getIn(path);
    const changed = donors.filter(({ before, today }) => !sameMeaning(before.getIn(path), today.getIn(path)));
    const isCurrent = changed.some(({ today }) => sameMeaning(value, today.getIn(path)));
    // An array of the author's own has taken the game's changes wherever their place is proved.
    if (isCurrent || changed.some((donor) => hasFollowed(value, donor, path))) return [];
    const sources = changed.filter(({ before }) => sameMeaning(value, before.getIn(path)));
    // A game summary has none of today's quantities, and must give the same finding.
    const { name, before } = sources[0] ?? changed[0] ?? (donors[0] as Donor);
    const finding = report("value-undecided", {
      mod,
      place,
      found: describeValue(value),
      donor: name,
      old: describeValue(before.getIn(path)),
    });
    return { path, place, finding };
  });
}

function hasFollowed(value: Kv3Value | undefined, { before, today }: Donor, path: TreePath): boolean {
  const [old, now] = [before.getIn(path), today.getIn(path)];
  if (value?.kind !== "array" || old?.kind !== "array" || now?.kind !== "array") return false;
  const lacks = (list: Kv3Array) => (entry: Kv3Value) => !list.items().some((it) => sameMeaning(it, entry));
  return !now.items().filter(lacks(old)).some(lacks(value)) && old.items().filter(lacks(now)).every(lacks(value));
}
