import { type Kv3Object, type Kv3Value, printKv3Value, sameKv3Encoding } from "@modmend/kv3";
import type { Proof, RepairNote, Report, Verdict } from "@modmend/rule";
import { defineRule, nothingToDo, refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { classOf, DEVELOPMENT_STATE, HEROES, isHero, isSet, objectAt, rowsOf } from "../tables/rows.js";
import { authorOf, gatherSubject, newRows, TABLE_FACTS, type Table, withRows } from "../tables/table.js";
import { differsInVisibility, modelOf, VISIBILITY_FLAGS } from "../tables/visibility.js";

const SET_IT = `Set ${DEVELOPMENT_STATE} in the hero's row, and recompile the table.`;

/** Gives a custom hero the development state of the game's heroes that are like it. No other field is touched. */
export const heroVisibility = defineRule({
  id: "vdata/hero-visibility",
  revision: 1,
  phase: "tables",
  summary: `Gives a custom hero the ${DEVELOPMENT_STATE} of the game's heroes that have its model and its flags.`,
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: (path) => path === HEROES,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "no-matching-hero": {
      message: `{place} has no ${DEVELOPMENT_STATE} and may be hidden. No hero of the game has its model, class and flags.`,
      remedy: SET_IT,
    },
    "heroes-disagree": {
      message: `{place} has no ${DEVELOPMENT_STATE} and may be hidden. The heroes like it, {found}, store different ones.`,
      remedy: SET_IT,
    },
  },
  gather: gatherSubject,
  judge: judgeHeroVisibility,
});

/** The judgement of {@link heroVisibility}. */
export function judgeHeroVisibility(table: Table): Verdict {
  const lacking = table.outline.heroStates
    ? newRows(table).filter(([, row]) => isHero(row) && !row.has(DEVELOPMENT_STATE))
    : [];
  if (lacking.length === 0) return nothingToDo;
  const changes = new Map<string, Kv3Object>();
  const repairs: RepairNote[] = [];
  const refusals: Report[] = [];
  for (const [name, row] of lacking) {
    const mod = authorOf(table, [name]);
    // Following a template may have dropped flags that the game no longer has. They still say what the author meant.
    const authored = objectAt(table.copies.find((copy) => copy.mod === mod && copy.rows.has(name))?.rows, name) ?? row;
    if (isSet(authored.get("m_bDisabled")) || isSet(authored.get("m_bInDevelopment"))) continue;
    const agreed = agreedState(table.game, row, authored, { mod, place: name });
    if (agreed.refused) refusals.push(...agreed.refusals);
    else if (agreed.state) {
      const state = printKv3Value(agreed.state);
      changes.set(name, row.with(DEVELOPMENT_STATE, agreed.state));
      const message = `Set ${DEVELOPMENT_STATE} of ${name} to ${state}, as the game's heroes with its model and flags have it.`;
      repairs.push({ mod, message, proof: { row: name, state, agreeingHeroes: agreed.heroes } });
    }
  }
  return { outputs: changes.size > 0 ? [{ content: withRows(table, changes) }] : [], repairs, refusals };
}

function agreedState(
  game: Kv3Object,
  row: Kv3Object,
  authored: Kv3Object,
  about: { mod: string | undefined; place: string },
): Proof<{ state: Kv3Value | undefined; heroes: number }> {
  const heroes = rowsOf(game).filter(([, hero]) => isHero(hero));
  // A released hero has only the first flag set. Where the game has dropped that flag, it cannot tell heroes apart.
  const selectableIsGone =
    isSet(authored.get("m_bPlayerSelectable")) && !heroes.some(([, hero]) => hero.has("m_bPlayerSelectable"));
  const flags = VISIBILITY_FLAGS.slice(selectableIsGone ? 1 : 0);
  const model = modelOf(row);
  const peers = heroes.filter(
    ([, hero]) =>
      model && modelOf(hero) === model && classOf(hero) === classOf(row) && !differsInVisibility(authored, hero, flags),
  );
  if (peers.length === 0) return refuse("no-matching-hero", about);
  const [state, ...others] = peers.map(([, hero]) => hero.get(DEVELOPMENT_STATE));
  const agree = others.every((other) => (state && other ? sameKv3Encoding(state, other) : state === other));
  if (!agree) return refuse("heroes-disagree", { ...about, found: peers.map(([name]) => name).join(", ") });
  return proven({ state, heroes: peers.length });
}
