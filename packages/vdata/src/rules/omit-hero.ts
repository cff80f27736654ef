import { groupBy } from "@modmend/binary/internal";
import { defineRule, nothingToDo, report, type Verdict } from "@modmend/rule";
import { Chains, type DependencyEvidence, gatherDependencies } from "../tables/chain.js";
import { listNames } from "../tables/findings.js";
import { BOUND_ABILITIES, HEROES, heirsOf, isHero } from "../tables/rows.js";
import { authorOf, newRows, TABLE_FACTS, withRows } from "../tables/table.js";

/** Leaves out a hero that the game does not have when its abilities cannot be had, so that the other heroes load. */
export const omitHero = defineRule({
  id: "vdata/omit-hero",
  revision: 1,
  phase: "tables",
  summary: "Leaves out a new hero whose abilities neither the game nor any enabled mod has.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: (path) => path === HEROES,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "hero-omitted": {
      message: "{place} is left out, because it needs {found}, which neither the game nor an enabled mod has.",
      remedy: "Turn on the mod that has those abilities, or bind abilities that exist and recompile.",
    },
    "hero-inherited": {
      message: "{place} needs {found}, which cannot be had, and is not left out because {heir} inherits from it.",
      remedy: "Bind abilities that exist in both heroes, and recompile.",
    },
  },
  gather: gatherDependencies,
  judge: judgeOmitHero,
});

/** The judgement of {@link omitHero}. */
export function judgeOmitHero(evidence: DependencyEvidence): Verdict {
  const { table } = evidence;
  const newHeroes = new Set(newRows(table).flatMap(([name, row]) => (isHero(row) ? [name] : [])));
  const slots = evidence.dangling.filter(({ at }) => at[1] === BOUND_ABILITIES && newHeroes.has(String(at[0])));
  if (slots.length === 0) return nothingToDo;
  const chains = new Chains(evidence);
  const heirs = heirsOf(table.rows);
  const broken = [...groupBy(slots, ({ at }) => String(at[0])).values()].flatMap((group) => {
    const place = String(group[0].at[0]);
    const found = listNames(group.flatMap((slot) => chains.unavailableFor(slot) ?? []));
    return found ? [{ place, found, mod: authorOf(table, [place]), heir: heirs.get(place) }] : [];
  });
  const omitted = broken.filter(({ heir }) => heir === undefined);
  return {
    outputs:
      omitted.length > 0 ? [{ content: withRows(table, new Map(omitted.map(({ place }) => [place, undefined]))) }] : [],
    repairs: omitted.map(({ mod, place, found }) => ({
      mod,
      message: `Left out ${place}, whose abilities cannot be had, so that the rest of the table can load.`,
      proof: { row: place, unavailable: found },
    })),
    findings: omitted.map((hero) => report("hero-omitted", hero)),
    refusals: broken.filter(({ heir }) => heir !== undefined).map((hero) => report("hero-inherited", hero)),
  };
}
