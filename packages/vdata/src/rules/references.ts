import { groupBy } from "@modmend/binary/internal";
import { formatKv3Path } from "@modmend/kv3/internal";
import { plural } from "@modmend/plan/internal";
import { defineRule, nearestNames, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { Catalog, type LinkedTable, linkTable } from "../tables/catalog.js";
import { firstFindings, listNames, MORE_FINDINGS, type Pending } from "../tables/findings.js";
import { findMissingModels, heroesWithoutModel, type MissingModel, takenHeroIds } from "../tables/hero-faults.js";
import { modWords } from "../tables/mod-words.js";
import { REFERRING_TABLES, referencesOf } from "../tables/reference-fields.js";
import { ABILITIES, findLoops, isTablePath, objectAt } from "../tables/rows.js";
import { authorOf, gatherSubject, gatherTable, modMembers, TABLE_FACTS, type Table } from "../tables/table.js";
import { classesOf, type Word } from "../tables/vocabulary.js";

/** What {@link judgeTableReferences} needs. */
export interface ReferenceEvidence extends LinkedTable {
  /** The classes that a mod has written into the table: at least those that today's does not use. */
  readonly modClasses: readonly Word[];
  /** The classes that today's table uses. */
  readonly gameClasses: readonly string[];
  /** The game's rows that a mod deletes from the table, and that the game's own references still lead to. */
  readonly stillNamed: readonly string[];
  /** The game's heroes that a mod has given a model which nothing provides. Default: none. */
  readonly missingModels?: readonly MissingModel[];
}

/** Reports what a mod's rows name in vain. Whatever the game's own tables name in vain too is left out. */
export const tableReferences = defineRule({
  id: "vdata/references",
  revision: 1,
  phase: "tables",
  summary:
    "Reports missing definitions and hero models, loops of inheritance and classes that today's table does not use.",
  symptom: "gameData",
  repairs: false,
  extensions: ["vdata_c"],
  appliesTo: isTablePath,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "missing-definition": {
      message: "{found} is named by {rows}, but {table} has no such row.",
      remedy: "Name a row that exists, or ship the definition.",
    },
    "missing-parent": {
      message: "{rows} was made from {found}, which the table no longer has.",
      remedy: "Name a parent that exists, or ship it.",
    },
    "deleted-definition": {
      message: "The mod deletes {found}, which the game's own tables still name.",
      remedy: "Keep the row, or remove every reference to it.",
    },
    "missing-model": {
      message: "{hero} has the model {found}, which neither the game nor an enabled mod has. The game's is {expected}.",
      remedy: "Ship that model, or name the game's, and recompile.",
      symptom: "crashRisk",
    },
    "inheritance-loop": {
      message: "These rows inherit from one another in a loop: {found}.",
      remedy: "Remove one _base or _multibase entry from the loop.",
    },
    "hero-id-taken": {
      message: "{place} has the m_HeroID {found}, which {other} now has too.",
      remedy: "Give the hero an id far above the game's own, and recompile.",
    },
    "unknown-class": {
      message: "No row of today's table has {classes}, used in {rows}. The engine may still have {them}.",
      remedy: "If such a row does not load in the game, rebuild it on a class that today's table uses.",
      impact: "none",
    },
    ...MORE_FINDINGS,
  },
  gather: gatherReferences,
  judge: judgeTableReferences,
});

async function gatherReferences(context: ResourceContext): Promise<ReferenceEvidence | undefined> {
  const table = await gatherSubject(context);
  if (!table) return undefined;
  const gameClasses = classesOf(table.game);
  const used = new Set(gameClasses);
  return {
    ...(await linkTable(context, table)),
    modClasses: modWords(table, { kind: "class", accept: (text) => !used.has(text) }),
    gameClasses,
    stillNamed: await deletedButNamed(context, table),
    missingModels: findMissingModels(context, table),
  };
}

async function deletedButNamed(context: ResourceContext, table: Table): Promise<string[]> {
  const deleted = new Set(table.game.keys().filter((name) => !table.rows.has(name)));
  const named = new Set<string>();
  for (const path of deleted.size === 0 ? [] : table.path === ABILITIES ? REFERRING_TABLES : [table.path]) {
    const referrer = path === table.path ? table : await gatherTable(context, path);
    for (const [key, value] of referrer?.rows ?? []) {
      // A reference that a mod wrote is reported where it stands.
      const today = referrer?.game.get(key);
      const vanilla = new Set(today ? referencesOf(path, key, today).map(({ name }) => name) : []);
      for (const { table: target, name } of referencesOf(path, key, value)) {
        if (target === table.path && deleted.has(name) && vanilla.has(name)) named.add(name);
      }
    }
  }
  return [...named];
}

/** The judgement of {@link tableReferences}. */
export function judgeTableReferences(evidence: ReferenceEvidence): Verdict {
  const { table } = evidence;
  const found = [
    ...missingRows(evidence),
    ...deletedRows(evidence),
    ...heroesWithoutModel(table, evidence.missingModels ?? []),
    ...loops(table),
    ...takenHeroIds(table),
    ...unknownClasses(evidence),
  ];
  return { findings: firstFindings(found, ({ word }) => word()) };
}

function missingRows(linked: LinkedTable): Pending[] {
  const catalog = new Catalog(linked);
  const dangling = catalog.dangling().map((reference) => ({ ...reference, mod: authorOf(linked.table, reference.at) }));
  return [...groupBy(dangling, ({ mod, table, name }) => [mod, table, name].join("\n")).values()].map((group) => {
    const [{ mod, table, name, at, inherits }] = group;
    const target = catalog.tableAt(table);
    const word = () =>
      report(inherits ? "missing-parent" : "missing-definition", {
        mod,
        table,
        found: name,
        place: formatKv3Path(at),
        rows: listNames(group.map((it) => String(it.at[0]))),
        nearest: nearestNames(name, target?.rows.keys() ?? []),
        // That map holds a hero's unfinished abilities, beside the ones in use.
        harmless: group.every((it) => it.at[1] === "m_mapWIPAbilities"),
      });
    return { mod, word };
  });
}

function deletedRows({ table, stillNamed }: ReferenceEvidence): Pending[] {
  return stillNamed.map((found) => {
    const mod = table.copies.find((copy) => !copy.rows.has(found))?.mod;
    return { mod, word: () => report("deleted-definition", { mod, found, place: found }) };
  });
}

function loops(table: Table): Pending[] {
  const own = modMembers(table).map(([name]) => name);
  const found = findLoops(own, (name) => objectAt(table.rows, name));
  const inGame = new Set(found.length > 0 ? findLoops(own, (name) => objectAt(table.game, name)).flat() : []);
  return found
    .filter((loop) => !loop.every((name) => inGame.has(name)))
    .map((loop) => {
      const place = loop.find((name) => own.includes(name));
      const mod = authorOf(table, [place ?? ""]);
      return { mod, word: () => report("inheritance-loop", { mod, place, found: loop.join(" > ") }) };
    });
}

function unknownClasses({ table, modClasses, gameClasses }: ReferenceEvidence): Pending[] {
  const used = new Set(gameClasses.map((name) => name.toLowerCase()));
  const unknown = modClasses
    .filter(({ text }) => !used.has(text.toLowerCase()))
    .map((word) => ({ ...word, mod: authorOf(table, word.at) }));
  // A table from another build has a hundred such classes, for one cause.
  return [...groupBy(unknown, ({ mod }) => mod ?? "").values()].map((group) => {
    const [{ mod, text, at }] = group;
    const names = [...new Set(group.map((it) => it.text))];
    const classes = `the ${plural(names.length, "class", "classes")} ${listNames(names)}`;
    const nearest = names.length === 1 ? nearestNames(text, gameClasses) : undefined;
    const wording = { classes, them: plural(names.length, "it", "them"), nearest };
    const rows = listNames(group.map((it) => String(it.at[0])));
    const values = { ...wording, mod, rows, found: names.join(", "), place: formatKv3Path(at) };
    return { mod, word: () => report("unknown-class", values) };
  });
}
