import { abilityRow, heroRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { tableRebase } from "../index.js";
import { ABILITIES, binding, HEROES, runTables } from "../test/dependency-scene.js";

const HERO_TABLE = "scripts/heroes.vdata_c";
const ABILITY_TABLE = "scripts/abilities.vdata_c";
const heroes = { ...HEROES, hero_owl: heroRow("owl", { m_flTurnRate: 9 }) };
const abilities = { ...ABILITIES, dive: abilityRow() };
const withDiver = { abilities, heroes: { ...HEROES, hero_hawk: binding({ ESlot_Signature_1: "dive" }, "hawk") } };
const original = (tables) => [{ id: "other", fixed: false, tables }];
const run = async (setting) => (await runTables(tableRebase, setting)).all;

test("a stale copy whose repair is held back is not blamed for what the game has added since", async () => {
  const result = await run({ today: withDiver, mod: { abilities: ABILITIES }, mods: original({ abilities }) });
  expect([result.findings, result.blocked]).toMatchObject([[], [{ rule: "vdata/rebase", reason: "protected" }]]);
});

test("a hero table waits for its mod's abilities, when today's heroes need rows that those lack", async () => {
  const both = { today: withDiver, mod: { heroes, abilities: ABILITIES } };
  expect([...(await run(both)).files.keys()]).toEqual([ABILITY_TABLE, HERO_TABLE]);

  const { files, blocked } = await run({ ...both, mods: original({ abilities }) });
  expect([files.size, blocked]).toMatchObject([
    0,
    [ABILITY_TABLE, HERO_TABLE].map((resource) => ({ resource, reason: "protected", by: "other" })),
  ]);
});

test("a hero table does not wait for abilities that have every row that it names", async () => {
  const today = { abilities, heroes: { ...HEROES, hero_hawk: heroRow("hawk") } };
  const { files } = await run({ today, mod: { heroes, abilities: ABILITIES }, mods: original({ abilities }) });
  expect([...files.keys()]).toEqual([HERO_TABLE]);
});

test("repaired abilities keep the retired rows that a held-back hero table still binds", async () => {
  const old = { ...HEROES, hero_owl: binding({ ESlot_Signature_1: "dive" }, "owl") };
  const before = { abilities, heroes: old };
  const { table, all } = await runTables(tableRebase, { before, mod: before, mods: original({ heroes: old }) });
  expect([[...all.files.keys()], all.findings, all.refusals]).toEqual([[ABILITY_TABLE], [], []]);
  expect(table("abilities")).toHaveProperty("dive");
});
