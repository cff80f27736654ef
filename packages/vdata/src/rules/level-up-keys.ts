import { groupBy } from "@modmend/binary/internal";
import { type Kv3Object, type Kv3Value, printKv3Value } from "@modmend/kv3";
import { defineRule, nothingToDo, report, type Verdict } from "@modmend/rule";
import { aliasOf } from "../tables/enum-aliases.js";
import { firstFindings, listNames, MORE_FINDINGS } from "../tables/findings.js";
import { classOf, HERO_CLASS, HEROES, LEVEL_UP_KEYS, objectAt } from "../tables/rows.js";
import { authorOf, gatherSubject, modMembers, TABLE_FACTS, type Table, withRows } from "../tables/table.js";

/** What {@link judgeLevelUpKeys} needs. */
export interface LevelUpEvidence {
  /** The hero table. */
  readonly table: Table;
  /** The members of `EModifierValue`, when they are known for the very build that is installed. */
  readonly engineKeys: readonly string[] | undefined;
}

/** Leaves out level-up keys that the game has retired, since one of them keeps a whole hero from loading. */
export const levelUpKeys = defineRule({
  id: "vdata/level-up-keys",
  revision: 1,
  phase: "tables",
  summary: `Leaves out keys of ${LEVEL_UP_KEYS} that the game has retired.`,
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: (path) => path === HEROES,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "bonus-omitted": {
      message: "The level-up bonus {found} is left out of {heroes}, because no hero of today's game has that key.",
      remedy: "Give the bonus under one of today's keys. No replacement or unit is guessed.",
    },
    ...MORE_FINDINGS,
  },
  async gather(context) {
    const table = await gatherSubject(context);
    const enums = table && unusedKeys(table).length > 0 ? await context.history.enums() : undefined;
    return table && { table, engineKeys: enums?.enums.EModifierValue };
  },
  judge: judgeLevelUpKeys,
});

/** The judgement of {@link levelUpKeys}. */
export function judgeLevelUpKeys({ table, engineKeys = [] }: LevelUpEvidence): Verdict {
  const retired = unusedKeys(table).filter(({ key }) => !engineKeys.includes(key));
  if (retired.length === 0) return nothingToDo;
  const omissions = retired.map((it) => ({ ...it, mod: authorOf(table, [it.hero, LEVEL_UP_KEYS, it.key]) }));
  const byKey = (all: typeof omissions) =>
    [...groupBy(all, ({ mod, key }) => `${mod}\n${key}`).values()].map((group) => ({ ...group[0], group }));
  const repairs = byKey(omissions).map(({ mod, key, group }) => ({
    mod,
    message: `Left out the retired level-up key ${key} in ${listNames(group.map(({ hero }) => hero))}.`,
    proof: { key, heroes: group.map(({ hero }) => hero).join(", ") },
  }));

  const changes = new Map<string, Kv3Object>();
  for (const { hero, row, key } of retired)
    changes.set(hero, (changes.get(hero) ?? row).deleteIn([LEVEL_UP_KEYS, key]));
  return {
    outputs: [{ content: withRows(table, changes) }],
    repairs,
    findings: firstFindings(byKey(omissions.filter(({ value }) => !isZero(value))), ({ mod, key, hero, group }) => {
      const alias = aliasOf(key);
      return report("bonus-omitted", {
        mod,
        found: key,
        place: `${hero}.${LEVEL_UP_KEYS}`,
        heroes: listNames(group.map((it) => `${it.hero} (${printKv3Value(it.value)})`)),
        nearest: alias && table.outline.levelUpKeys.includes(alias) ? [alias] : [],
      });
    }),
  };
}

function unusedKeys(table: Table): { hero: string; row: Kv3Object; key: string; value: Kv3Value }[] {
  const used = table.outline.levelUpKeys;
  // When no hero has the map, the field itself is gone, and its keys are never parsed.
  if (used.length === 0) return [];
  return modMembers(table).flatMap(([hero, row]) => {
    if (row.kind !== "object" || (classOf(row) ?? HERO_CLASS) !== HERO_CLASS) return [];
    const bonuses = objectAt(row, LEVEL_UP_KEYS)?.entries() ?? [];
    return bonuses.filter(([key]) => !used.includes(key)).map(([key, value]) => ({ hero, row, key, value }));
  });
}

function isZero(value: Kv3Value): boolean {
  return (value.kind === "integer" || value.kind === "float") && value.value === 0;
}
