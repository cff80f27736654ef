import { heroRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { levelUpKeys } from "../index.js";
import { HEROES, runTables, SILENT } from "../test/dependency-scene.js";

const known = { MODIFIER_VALUE_BOON_COUNT: 7 };
const run = (bonuses, setting = {}) => {
  const hero_new = heroRow("new", {
    m_mapStandardLevelUpUpgrades: { ...known, ...bonuses },
    m_mapOwn: { MODIFIER_VALUE_OLD: 1 },
  });
  return runTables(levelUpKeys, { mod: { heroes: { ...HEROES, hero_new } }, ...setting });
};

test("omits every retired key from that map alone, and asks the author only about those that were not zero", async () => {
  const result = await run({ MODIFIER_VALUE_OLD: 2.5, MODIFIER_VALUE_ZERO: 0 });
  expect(result.table("heroes").hero_new.m_mapStandardLevelUpUpgrades).toEqual(known);
  expect(result.table("heroes").hero_new.m_mapOwn).toEqual({ MODIFIER_VALUE_OLD: 1 });
  expect(result.repairs.map(({ proof }) => proof.key)).toEqual(["MODIFIER_VALUE_OLD", "MODIFIER_VALUE_ZERO"]);
  expect(result.findings).toMatchObject([{ code: "bonus-omitted", found: "MODIFIER_VALUE_OLD" }]);
});

test("keeps an unused key only while this very build's engine is known to have it", async () => {
  const bonuses = { MODIFIER_VALUE_OLD: 1 };
  const enums = { EModifierValue: ["MODIFIER_VALUE_OLD"] };
  expect(await run(bonuses, { enums })).toMatchObject(SILENT);
  expect((await run(bonuses, { enums, build: "3" })).repairs).toHaveLength(1);
  expect((await run(bonuses, { enums: { EModifierValue: [] } })).repairs).toHaveLength(1);
});

test("is silent on keys that any of the game's heroes has", async () => {
  const hero_fox = heroRow("fox", { m_mapStandardLevelUpUpgrades: { MODIFIER_VALUE_RARE: 1 } });
  expect(await run({ MODIFIER_VALUE_RARE: 3 }, { today: { heroes: { ...HEROES, hero_fox } } })).toMatchObject(SILENT);
});

test("with only a game summary, says that the repair is needed", async () => {
  const { repairs, all } = await run({ MODIFIER_VALUE_OLD: 1 }, { baselineOnly: true });
  expect([repairs, all.files.size]).toMatchObject([[{ proof: { key: "MODIFIER_VALUE_OLD" }, outputs: [] }], 0]);
  expect(await run({}, { baselineOnly: true })).toMatchObject(SILENT);
});
