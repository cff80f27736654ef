import { abilityRow, buildTable, heroRow, heroTemplate, tableToJson } from "@modmend/fixtures/tables";
import { createSeries, emptyHistory } from "@modmend/history";
import { runRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { expect } from "vitest";
import { tableHistory, vdataRules } from "../index.js";

const pathOf = (table) => `scripts/${table}.vdata_c`;
const compile = (tables) =>
  Object.fromEntries(Object.entries(tables).map(([name, rows]) => [pathOf(name), buildTable(rows)]));

export const HEROES = { hero_base: heroTemplate(), hero_owl: heroRow("owl"), hero_fox: heroRow("fox") };
export const ABILITIES = { jump: abilityRow(), shot: abilityRow() };

/** A custom hero that binds abilities besides the template's. */
export const binding = (slots, name = "new") =>
  heroRow(name, { m_mapBoundAbilities: { ESlot_Ability_Jump: "jump", ...slots } });

const verdictOf = ({ repairs, findings, refusals, skipped, review }) => [
  repairs.map(({ outputs, ...said }) => said),
  { findings, refusals, skipped, review },
];

/**
 * Runs every table rule, checks that a game summary gives the same verdict, and returns what `rule` said.
 * Tables are plain rows by name, such as `{ heroes: … }`. `before`
 * is build 1, which is in the history, and `today` is build 2. Each defaults to the sample tables.
 */
export async function runTables(rule, { before = {}, today = {}, mod, mods = [], enums, gameFiles, ...rest }) {
  const past = compile({ heroes: HEROES, abilities: ABILITIES, ...before });
  const history = {
    ...emptyHistory,
    series: async (path) => past[path] && createSeries([{ build: "1", ...tableHistory.snapshot(past[path], path) }]),
    enums: async (build) => (enums && build === "2" ? { digest: "enums", enums } : undefined),
  };
  // The tester reruns the rules on their own output. That no longer has the rejected copies of retired rows, and has
  // the kept ones without their edit list, so it is another case.
  const retires = Object.keys(before.abilities ?? {}).some((name) => !(name in (today.abilities ?? ABILITIES)));
  const input = {
    game: { ...compile({ heroes: HEROES, abilities: ABILITIES, ...today }), ...gameFiles },
    build: "2",
    history,
    mod: mod && compile(mod),
    mods: mods.map(({ tables, ...about }) => ({ ...about, files: compile(tables) })),
    ...rest,
  };
  const result = await (retires ? runRule : testRule)(vdataRules, input);
  expect(verdictOf(await testRule(vdataRules, { ...input, baselineOnly: true }))).toEqual(verdictOf(result));
  const failure = result.findings.find(({ severity }) => severity === "error");
  if (failure) throw new Error(failure.message);
  const own = (entries) => entries.filter((entry) => entry.rule === rule.id);
  const bytes = (name) => result.files.get(pathOf(name));
  return {
    all: result,
    repairs: own(result.repairs),
    findings: own(result.findings),
    refusals: own(result.refusals),
    skipped: own(result.skipped),
    bytes,
    /** A table as the game would load it. */
    table: (name) => tableToJson(bytes(name) ?? compile(mod)[pathOf(name)]),
  };
}

export const SILENT = { repairs: [], findings: [], refusals: [] };
