import { compileKv3 } from "@modmend/fixtures";
import type { Kv3Path } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import { tableKind } from "@modmend/vdata/internal";
import { percent, type Replay, seededRandom, withheld } from "./harness.js";
import { hasFollowedMove } from "./real-moves.js";
import type { Tables } from "./table-answer.js";
import { type Repaired, readTable, repair, type TableVersion } from "./table-case.js";
import { countRefreshed, holds } from "./table-checks.js";
import { applyEdits, type SeededEdit, seedEdits, territoryOf } from "./table-edits.js";
import { at, differingLeaves, type Plain, same, startsWith, toPlain } from "./table-values.js";

const TABLE = "heroes";
const LEAST_REFRESHED = 0.97;
/** The sample's mods come from the first, and history knows the others and the versions next to them. */
const QUICK = { sources: ["5554", "6135"], builds: ["5044", "5554", "6135", "6405"] };
/** Edits are drawn this many times, and those to looks kept from every draw, since few of a table's values are looks. */
const DRAWS = 4;

const SORTS = ["looks", "added rows", "gameplay"] as const;
const FATES = [
  "kept",
  "listed, and restored by one answer",
  "the game has no place for it",
  "a neighbouring version shipped it",
  "lost",
] as const;
type Sort = (typeof SORTS)[number];
type Fate = (typeof FATES)[number];

const isLooks = tableKind.definition.presentationTest?.() ?? (() => false);
const sortOf = ({ kind, path }: SeededEdit): Sort =>
  kind === "clone" ? "added rows" : isLooks(path) ? "looks" : "gameplay";

function editsOf(source: TableVersion, versions: readonly TableVersion[], seed: number): SeededEdit[] {
  const random = seededRandom(`${seed} ${source.build} defaults`);
  const { document } = source;
  const edits = seedEdits(document, versions, random);
  for (let draw = 1; draw < DRAWS; draw++) {
    for (const edit of seedEdits(document, versions, random)) {
      const isFree = !edits.some((other) => startsWith(territoryOf(edit), territoryOf(other)));
      if (sortOf(edit) === "looks" && edit.value && isFree) edits.push(edit);
    }
  }
  return edits;
}

function isIn({ loaded }: Repaired, edit: SeededEdit, value: Plain): boolean {
  const found = at(loaded, territoryOf(edit));
  if (holds(found, value)) return true;
  const seeded = edit.path.reduceRight<Plain>((inner, step) => new Map([[step, inner]]) as Plain, value);
  const absent = found === undefined ? [[]] : differingLeaves(value, found);
  return absent.every((path) => hasFollowedMove([...edit.path, ...path], seeded, loaded));
}

function isListed({ review }: Repaired, path: Kv3Path): boolean {
  const place = formatKv3Path(path);
  const groups = review.flatMap(({ details = [] }) =>
    details.filter(({ label }) => /by default$|^Places$/.test(label)),
  );
  const lists = review.map(({ key }) => ({ items: [key.split(":").slice(2).join(":")] }));
  const isWithin = (inner: string, outer: string) => [".", "["].some((it) => `${inner}.`.startsWith(outer + it));
  return [...groups, ...lists].some(({ items }) => items.some((it) => isWithin(it, place) || isWithin(place, it)));
}

/** Whether today's table lacks the field that an edit changes, or the name in a list that it replaces. */
function isHomeless(edit: SeededEdit, { old, today }: Tables): boolean {
  if (edit.kind === "clone") return false;
  // These keys are the engine's own names, so a made-up one is taken out.
  if (edit.kind === "add" && edit.path.at(-2) === "m_mapStandardLevelUpUpgrades") return true;
  const place = at(today, edit.kind === "add" ? edit.path.slice(0, -1) : territoryOf(edit));
  const replaced = edit.kind === "entry-change" && typeof edit.path.at(-1) === "number" && at(old, edit.path);
  return place === undefined || (!!replaced && !holds(place, replaced));
}

/** What became of an edit that sets a value. `restored` is the repair after the player has asked for all of them. */
function fateOf(
  edit: SeededEdit,
  tables: Tables,
  known: readonly TableVersion[],
  { byDefault, restored }: Record<"byDefault" | "restored", Repaired>,
): Fate {
  const value = toPlain(edit.value as NonNullable<SeededEdit["value"]>);
  if (isIn(byDefault, edit, value)) return "kept";
  if (isHomeless(edit, tables)) return FATES[2];
  if (isListed(byDefault, territoryOf(edit)) && isIn(restored, edit, value)) return FATES[1];
  const ends = known.filter(({ build }) => byDefault.baselines[0]?.builds.includes(build));
  const shipped = ends.flatMap(({ document }) => document.getIn(edit.path) ?? []);
  return shipped.some((it) => same(toPlain(it), value)) ? FATES[3] : "lost";
}

/** What a player gets unasked from a hero table whose build lies in a gap of nine months. */
export const defaultsReplay: Replay = {
  name: "defaults",
  async run({ quick, seed, log }) {
    const versions = await readTable(TABLE, quick ? QUICK.builds : undefined);
    const game = versions.at(-1) as TableVersion;
    const today = toPlain(game.document.root);
    const shippedBy = (build: string) => versions.findLast((it) => Number(it.build) <= Number(build)) ?? [];
    const sources = quick ? QUICK.sources.flatMap(shippedBy) : versions;
    const total = { stale: 0, staleRefreshed: 0, changed: 0, changedRefreshed: 0 };
    const fates: [Sort, Fate][] = [];
    const failures: string[] = [];
    for (const source of sources) {
      const edits = editsOf(source, versions, seed);
      const edited = applyEdits(source.document, edits);
      const known = withheld(versions, versions.indexOf(source), "nine-months");
      const input = { table: TABLE, mod: compileKv3(edited), game, known };
      const repairs = { byDefault: await repair(input), restored: await repair({ ...input, choice: "keep" }) };
      const tables = { old: toPlain(source.document.root), mod: toPlain(edited.root), today };
      countRefreshed(tables, edits, repairs.byDefault, total);
      const before = failures.length;
      // Only a known build can show that an author deleted something.
      for (const edit of edits.filter(({ value }) => value)) {
        const [sort, fate] = [sortOf(edit), fateOf(edit, tables, known, repairs)];
        fates.push([sort, fate]);
        if (fate === "lost" || (fate === FATES[1] && sort !== "gameplay"))
          failures.push(`${source.build}: ${edit.kind} of ${formatKv3Path(edit.path)} (${sort}): ${fate}`);
      }
      log([`${source.build} ${percent(total.changedRefreshed, total.changed)}`, ...failures.slice(before)].join("\n"));
    }
    if (total.changedRefreshed < total.changed * LEAST_REFRESHED)
      failures.push("too few changed values were refreshed");
    const count = (sort: Sort, fate: Fate) => `${fates.filter((it) => it[0] === sort && it[1] === fate).length}`;
    const table = [
      ["Mods", "stale leaves refreshed", "changed values refreshed"],
      [`${sources.length}`, percent(total.staleRefreshed, total.stale), percent(total.changedRefreshed, total.changed)],
      [],
      ["Seeded edits", ...FATES],
      ...SORTS.map((sort) => [sort, ...FATES.map((fate) => count(sort, fate))]),
    ];
    return { table, failures };
  },
};
