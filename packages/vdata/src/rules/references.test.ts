import { abilityRow, heroRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { tableReferences } from "../index.js";
import { ABILITIES, HEROES, runTables, SILENT } from "../test/dependency-scene.js";

const adding = (rows, setting = {}) =>
  runTables(tableReferences, { mod: { abilities: { ...ABILITIES, ...rows } }, ...setting });

test.each([
  [{ m_AbilityToTrigger: "shoot" }, { code: "missing-definition", place: "own.m_AbilityToTrigger", nearest: ["shot"] }],
  [{ _multibase: ["shot", "gone"] }, { code: "missing-parent", found: "gone" }],
  [{ _base: "own" }, { code: "inheritance-loop", found: "own > own" }],
  [{ _class: "ability_shoot" }, { code: "unknown-class", impact: "none", nearest: ["ability_shot"] }],
])("reports a new row with %o, from the game or from a game summary", async (fields, finding) => {
  for (const baselineOnly of [false, true]) {
    expect((await adding({ own: abilityRow(fields) }, { baselineOnly })).findings).toMatchObject([finding]);
  }
});

test("blames the mod that wrote the reference", async () => {
  const mods = [{ id: "b", tables: { abilities: { ...ABILITIES, shot: abilityRow({ m_AbilityToTrigger: "gone" }) } } }];
  expect((await adding({ shot: abilityRow({ m_flRange: 1 }) }, { mods })).findings).toMatchObject([{ mod: "b" }]);
});

test("follows references from units and from the shop", async () => {
  const tables = (name) => ({
    npc_units: { npc: { m_AbilityWeapon: name } },
    generic_data: { m_vecWeaponGroups: [{ m_vecUpgrades: [name] }] },
  });
  const result = await runTables(tableReferences, {
    before: tables("shot"),
    today: tables("shot"),
    mod: tables("gone"),
  });
  expect(result.findings.map(({ place }) => place).sort()).toEqual([
    "m_vecWeaponGroups[0].m_vecUpgrades[0]",
    "npc.m_AbilityWeapon",
  ]);
});

test("reports a deleted row only while the game names it", async () => {
  const today = { abilities: { ...ABILITIES, later: abilityRow() } };
  const deleting = (name) =>
    runTables(tableReferences, { today, mod: { abilities: { ...ABILITIES, [name]: undefined } } });
  expect((await deleting("jump")).findings).toMatchObject([{ code: "deleted-definition", found: "jump" }]);
  expect(await deleting("shot")).toMatchObject(SILENT);
});

test("reports a hero's id once a newer hero takes it", async () => {
  const adding = (name, m_HeroID) => ({ heroes: { ...HEROES, [`hero_${name}`]: heroRow(name, { m_HeroID }) } });
  const run = (id) => runTables(tableReferences, { today: adding("later", 83), mod: adding("new", id) });
  expect((await run(83)).findings).toMatchObject([{ code: "hero-id-taken", place: "hero_new", found: "83" }]);
  expect(await run(9000)).toMatchObject(SILENT);
});

test("lists fifty findings and counts the rest", async () => {
  const { findings } = await adding({
    own: abilityRow({ m_vecComponentItems: Array.from({ length: 60 }, (_, at) => `gone_${at}`) }),
  });
  expect(findings).toHaveLength(51);
  expect(findings.at(-1).message).toContain("10 more");
});

test("never reports what the game's table has too", async () => {
  const faulty = { _base: "shot", m_AbilityToTrigger: "gone" };
  const abilities = { ...ABILITIES, shot: abilityRow(faulty) };
  const mod = {
    heroes: HEROES,
    abilities: {
      ...abilities,
      shot: abilityRow({ ...faulty, m_flRange: 1 }),
      own: abilityRow({ m_AbilityToTrigger: "gone" }),
    },
  };
  expect(await runTables(tableReferences, { before: { abilities }, today: { abilities }, mod })).toMatchObject(SILENT);
});

test("reports one of the game's heroes whose model is nowhere, where the game's own is there", async () => {
  const gameFiles = { "models/owl.vmdl_c": new Uint8Array(), "models/fox.vmdl_c": new Uint8Array() };
  const naming = async (m_strModelName, fields = {}, setting = { gameFiles }) => {
    const heroes = { ...HEROES, hero_owl: heroRow("owl", { m_strModelName, ...fields }) };
    return (await runTables(tableReferences, { mod: { heroes }, ...setting })).findings;
  };
  const finding = { code: "missing-model", place: "hero_owl.m_strModelName", expected: "models/owl.vmdl" };
  expect(await naming("models/old.vmdl")).toMatchObject([{ ...finding, symptom: "crashRisk", impact: "defect" }]);
  expect(await naming("models/old.vmdl", { m_bDisabled: true })).toMatchObject([{ severity: "info" }]);
  expect(await naming("Models/Fox.vmdl")).toEqual([]);
  expect(await naming("models/old.vmdl", {}, {})).toEqual([]);
});

test("words the first 50 findings of a mod, and counts the rest", async () => {
  const rows = Array.from({ length: 52 }, (_, at) => [`own_${at}`, abilityRow({ m_AbilityToTrigger: `gone_${at}` })]);
  const { findings } = await adding(Object.fromEntries(rows));
  expect(findings.slice(49)).toMatchObject([
    { code: "missing-definition" },
    { code: "more-findings", message: expect.stringContaining("2 more") },
  ]);
});
