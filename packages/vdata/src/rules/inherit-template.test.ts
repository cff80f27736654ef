import { abilityRow, heroRow, heroTemplate } from "@modmend/fixtures/tables";
import { kv3 } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { expect, test } from "vitest";
import { inheritTemplate } from "../index.js";
import { ABILITIES, HEROES, runTables, SILENT } from "../test/dependency-scene.js";

const changed = heroTemplate({
  m_flTurnRate: undefined,
  m_flDashSpeed: 4,
  m_eHeroDevelopmentState: "EHeroDevState_Hidden",
  m_vecDisplayStats: ["EArmor", "EMaxHealth", "EStamina", "ESprintSpeed"],
  m_mapStartingStats: { EMaxHealth: 600, EStamina: 4, ESprintSpeed: 1 },
});
const today = { heroes: { ...HEROES, hero_base: changed } };
const hero_new = heroRow("new", {
  m_strOwn: "mine",
  m_vecDisplayStats: ["EMaxHealth", "EStamina", "ESprintSpeed", "EOwn"],
  m_mapStartingStats: { EMaxHealth: kv3.float32(750), EStamina: 3 },
});
const mod = { heroes: { ...HEROES, hero_new } };

test("follows what the row shared with its template, and keeps the rest in its own encoding", async () => {
  const result = await runTables(inheritTemplate, { today, mod });
  const row = result.table("heroes").hero_new;
  expect(row).toMatchObject({ m_flDashSpeed: 4, m_strOwn: "mine", m_bPlayerSelectable: true });
  expect(row.m_mapStartingStats).toEqual({ EMaxHealth: 750, EStamina: 4 });
  expect(row.m_vecDisplayStats).toEqual(["EArmor", "EMaxHealth", "EStamina", "ESprintSpeed", "EOwn"]);
  for (const key of ["m_flTurnRate", "_not_pickable", "m_eHeroDevelopmentState"]) expect(row).not.toHaveProperty(key);
  const health = readResource(result.bytes("heroes"))
    .kv3("DATA")
    .getIn(["hero_new", "m_mapStartingStats", "EMaxHealth"]);
  expect(health.type).toBe(kv3.float32(750).type);
});

test("keeps the row's own value of a field that the template has lost", async () => {
  const heroes = { ...HEROES, hero_new: heroRow("new", { m_flTurnRate: 9 }) };
  expect((await runTables(inheritTemplate, { today, mod: { heroes } })).table("heroes").hero_new.m_flTurnRate).toBe(9);
});

const parent = (fields) => abilityRow({ _not_pickable: 2, m_flRange: 1, ...fields });
function withParents(before, now, own = abilityRow({ _multibase: Object.keys(before), m_flRange: 1 })) {
  return runTables(inheritTemplate, {
    before: { abilities: { ...ABILITIES, ...before } },
    today: { abilities: { ...ABILITIES, ...before, ...now } },
    mod: { abilities: { ...ABILITIES, ...before, own } },
  });
}

test("takes the one parent of the row's class among several", async () => {
  const result = await withParents(
    { a: parent({ _class: "other" }), b: parent() },
    { a: parent({ _class: "other", m_flRange: 7 }), b: parent({ m_flRange: 2 }) },
  );
  expect(result.table("abilities").own.m_flRange).toBe(2);
});

test.each([
  ["two parents of its class", { a: parent(), b: parent() }, { a: parent({ m_flRange: 2 }) }, "ambiguous-parents"],
  ["a template whose class changed", { a: parent() }, { a: parent({ _class: "other" }) }, "template-class-changed"],
  ["a loop", { a: parent({ _base: "a" }) }, { a: parent({ m_flRange: 2 }) }, "inheritance-loop"],
])("refuses %s", async (_, before, now, code) => {
  expect(await withParents(before, now)).toMatchObject({ repairs: [], refusals: [{ code }] });
});

test("refuses a template that no known build had", async () => {
  const heroes = { ...mod.heroes, hero_base: heroTemplate({ m_flOwn: 3 }) };
  expect(await runTables(inheritTemplate, { today, mod: { heroes } })).toMatchObject({
    repairs: [],
    refusals: [{ code: "template-unproven" }],
  });
});

test("leaves the row as it is while another mod changes the template", async () => {
  const mods = [{ id: "b", tables: { heroes: { ...HEROES, hero_base: { ...changed, m_flOwn: 1 } } } }];
  const result = await runTables(inheritTemplate, { today, mod, mods });
  expect(result).toMatchObject({ repairs: [], refusals: [{ code: "template-changed", mod: "mod" }] });
  expect(result.table("heroes").hero_new.m_flTurnRate).toBe(1.5);
});

test("is silent while the template is as it was", async () => {
  expect(await runTables(inheritTemplate, { mod })).toMatchObject(SILENT);
});
