import { abilityRow, heroRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { tableRebase } from "../index.js";
import { ABILITIES, binding, HEROES, runTables } from "../test/dependency-scene.js";

const HERO_TABLE = "scripts/heroes.vdata_c";
const ABILITY_TABLE = "scripts/abilities.vdata_c";
const heroes = { ...HEROES, hero_owl: heroRow("owl", { m_flTurnRate: 9 }) };
const abilities = { ...ABILITIES, dive: abilityRow() };
const withDiver = { abilities, heroes: { ...HEROES, hero_hawk: binding({ ESlot_Signature_1: "dive" }, "hawk") } };
const beneathOriginal = (original, tables) => ({
  mods: [
    { id: "other", fixed: false, tables: original },
    { id: "mod", tables },
  ],
});
const run = async (setting) => (await runTables(tableRebase, setting)).all;

test("a stale copy whose repair is held back is not blamed for what the game has added since", async () => {
  const result = await run({ today: withDiver, ...beneathOriginal({ abilities }, { abilities: ABILITIES }) });
  expect([result.findings, result.blocked]).toMatchObject([[], [{ rule: "vdata/rebase", reason: "protected" }]]);
});

test("a hidden mod that is not fixed costs the mod above it nothing", async () => {
  const mods = [{ id: "other", fixed: false, tables: { heroes, abilities } }];
  const { files, blocked } = await run({ today: withDiver, mod: { heroes, abilities: ABILITIES }, mods });
  expect([[...files.keys()], blocked]).toEqual([[ABILITY_TABLE, HERO_TABLE], []]);
});

test("a table that another mod protects does not hold back the mod's other tables", async () => {
  const { files } = await run({
    today: withDiver,
    ...beneathOriginal({ abilities }, { heroes, abilities: ABILITIES }),
  });
  expect([...files.keys()]).toEqual([HERO_TABLE]);
});

test("repaired abilities keep the retired rows that a held-back hero table still binds", async () => {
  const old = { ...HEROES, hero_owl: binding({ ESlot_Signature_1: "dive" }, "owl") };
  const before = { abilities, heroes: old };
  const { table, all } = await runTables(tableRebase, { before, ...beneathOriginal({ heroes: old }, before) });
  expect([[...all.files.keys()], all.findings, all.refusals]).toEqual([[ABILITY_TABLE], [], []]);
  expect(table("abilities")).toHaveProperty("dive");
});
