import { abilityRow, heroRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { tableEnums } from "../index.js";
import { ABILITIES, HEROES, runTables, SILENT } from "../test/dependency-scene.js";

const enums = {
  EModifierValue: ["MODIFIER_VALUE_TECH_POWER", "MODIFIER_VALUE_TECH_RESIST", "MODIFIER_VALUE_BOON_COUNT"],
  EModifierState: ["MODIFIER_STATE_STUNNED", "MODIFIER_STATE_ASLEEP"],
  EStatsType: ["EMaxHealth", "EStamina", "ESprintSpeed"],
};
const abilities = {
  ...ABILITIES,
  stun: abilityRow({ m_nMask: "MODIFIER_STATE_STUNNED | MODIFIER_STATE_ASLEEP | MODIFIER_STATE_ODD" }),
};
const run = (fields, setting = {}) =>
  runTables(tableEnums, {
    enums,
    before: { abilities },
    today: { abilities },
    mod: { abilities: { ...abilities, own: abilityRow(fields) } },
    ...setting,
  });

test.each([
  [{ m_nMask: "MODIFIER_STATE_ASLEEP | MODIFIER_STATE_STUNED" }, "EModifierState", "MODIFIER_STATE_STUNNED"],
  [
    { m_Own: { m_eProvidedPropertyType: "MODIFIER_VALUE_TECH_ARMOR_DAMAGE_RESIST" } },
    "EModifierValue",
    "MODIFIER_VALUE_TECH_RESIST",
  ],
])("reports %o with the nearest valid name first", async (fields, expected, nearest) => {
  for (const baselineOnly of [false, true]) {
    const { findings } = await run(fields, { baselineOnly });
    expect(findings).toMatchObject([{ code: "unknown-value", expected }]);
    expect(findings[0].nearest[0]).toBe(nearest);
  }
});

test("checks the items of an array, and passes a name that the game has in another field", async () => {
  const today = { ...abilities, sleep: abilityRow({ m_vecStates: ["MODIFIER_STATE_ASLEEP"] }) };
  const own = abilityRow({ m_vecStates: ["MODIFIER_STATE_ODD", "MODIFIER_STATE_ASLEP"] });
  const setting = { before: { abilities: today }, today: { abilities: today }, mod: { abilities: { ...today, own } } };
  expect((await run({}, setting)).findings).toMatchObject([{ found: "MODIFIER_STATE_ASLEP" }]);
});

test("checks the keys of a map that an enum indexes", async () => {
  const mod = { heroes: { ...HEROES, hero_new: heroRow("new", { m_mapStartingStats: { EMaxHelth: 1 } }) } };
  expect((await runTables(tableEnums, { enums, mod })).findings).toMatchObject([
    { found: "EMaxHelth", nearest: ["EMaxHealth"] },
  ]);
});

test("is silent on valid names, on names that the game's table has too, and on text", async () => {
  const fields = {
    m_nMask: "MODIFIER_STATE_ODD",
    m_eProvidedPropertyType: "MODIFIER_VALUE_BOON_COUNT",
    m_strName: "MY_NAME",
    m_Own: "MY_NAME",
  };
  expect(await run(fields)).toMatchObject({ ...SILENT, skipped: [] });
});

test("is skipped on any other build", async () => {
  expect(await run({ m_nMask: "MODIFIER_STATE_GONE" }, { build: "3" })).toMatchObject({
    ...SILENT,
    skipped: [{ repairs: false }],
  });
});
