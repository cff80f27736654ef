import type { Kv3Object } from "@modmend/kv3";
import { defineRule, nothingToDo, type RepairNote, type Verdict } from "@modmend/rule";
import { Chains, type DependencyEvidence, gatherDependencies } from "../tables/chain.js";
import { BOUND_ABILITIES, HEROES, heirsOf, isHero, objectAt, textOf } from "../tables/rows.js";
import { authorOf, TABLE_FACTS, withRows } from "../tables/table.js";

/** Gives one of the game's heroes today's ability in a slot whose old ability is gone. Nothing else in the row changes. */
export const abilitySlot = defineRule({
  id: "vdata/ability-slot",
  revision: 1,
  phase: "tables",
  summary: "Gives one of the game's heroes today's ability, or no slot, where the mod binds an ability that is gone.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: (path) => path === HEROES,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {},
  gather: gatherDependencies,
  judge: judgeAbilitySlot,
});

/** The judgement of {@link abilitySlot}. A slot that it may not touch is left for `vdata/references` to report. */
export function judgeAbilitySlot(evidence: DependencyEvidence): Verdict {
  const { table } = evidence;
  const slots = evidence.dangling.filter(({ at }) => at[1] === BOUND_ABILITIES && typeof at[2] === "string");
  if (slots.length === 0) return nothingToDo;
  const chains = new Chains(evidence);
  const heirs = heirsOf(table.rows);
  const changes = new Map<string, Kv3Object>();
  const repairs: RepairNote[] = [];
  for (const reference of slots) {
    const [hero = "", , slot = ""] = reference.at.map(String);
    const [row, today] = [changes.get(hero) ?? objectAt(table.rows, hero), objectAt(table.game, hero)];
    if (!row || !today || !isHero(row) || !isHero(today) || heirs.has(hero)) continue;
    const unavailable = chains.unavailableFor(reference);
    const binding = objectAt(today, BOUND_ABILITIES)?.get(slot);
    if (unavailable === undefined || (!binding && unavailable !== reference.name)) continue;

    const at = reference.at.slice(1);
    changes.set(hero, binding ? row.setIn(at, binding) : row.deleteIn(at));
    const result = textOf(binding);
    const outcome = result
      ? `It has today's ${result} there instead.`
      : "Today's hero has nothing there, so it is left empty.";
    repairs.push({
      mod: authorOf(table, reference.at),
      message: `${hero} had ${reference.name} in ${slot}, and that ability cannot be recovered. ${outcome}`,
      proof: { row: hero, slot, unavailable, ...(result && { binding: result }) },
    });
  }
  return changes.size > 0 ? { outputs: [{ content: withRows(table, changes) }], repairs } : nothingToDo;
}
