import { heroRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { heroClone } from "../index.js";
import { HEROES, runTables, SILENT } from "../test/dependency-scene.js";

// A sample hero has 16 values, of which a clone may change four.
const patched = {
  m_flTurnRate: 2,
  m_strIcon: "owl_icon_2",
  m_flGlide: 5,
  m_eHeroDevelopmentState: "EHeroDevState_Release",
};
const today = { heroes: { ...HEROES, hero_owl: heroRow("owl", patched) } };
const cloning = (fields, others = {}, setting = {}) =>
  runTables(heroClone, {
    today,
    mod: { heroes: { ...HEROES, ...others, hero_new: heroRow("owl", fields) } },
    ...setting,
  });

test("follows the donor wherever the author did not differ from it", async () => {
  const result = await cloning({ m_flTurnRate: 9, m_HeroID: 99 });
  expect(result.table("heroes").hero_new).toMatchObject({ ...patched, m_flTurnRate: 9, m_HeroID: 99 });
  expect(result.repairs).toMatchObject([{ proof: { donor: "hero_owl", ownValues: 2 } }]);
});

test("names a value that both the author and the game changed, and no other", async () => {
  expect((await cloning({ m_flTurnRate: 9, m_strCard: "own" })).findings).toMatchObject([
    { code: "value-undecided", place: "hero_new.m_flTurnRate", message: expect.stringContaining("from 1.5") },
  ]);
  expect((await cloning({ m_flTurnRate: 2, m_strCard: "own" })).findings).toEqual([]);
});

test("gives a clone with a model of its own the donor's state, unless it is disabled", async () => {
  const m_strModelName = "models/own.vmdl";
  expect((await cloning({ m_strModelName })).table("heroes").hero_new).toHaveProperty("m_eHeroDevelopmentState");
  expect((await cloning({ m_strModelName, m_bDisabled: true })).table("heroes").hero_new).not.toHaveProperty(
    "m_eHeroDevelopmentState",
  );
});

test("takes a row for a clone up to a quarter of changed values", async () => {
  expect((await cloning({ a: 1, b: 1, c: 1, d: 1 })).repairs).toHaveLength(1);
  expect(await cloning({ a: 1, b: 1, c: 1, d: 1, e: 1 })).toMatchObject(SILENT);
});

test("needs four values in common with the donor alone, for each in common with another hero", async () => {
  expect((await cloning({ m_strVoice: "fox_voice" })).repairs).toHaveLength(1);
  expect(await cloning({ m_strVoice: "fox_voice", m_strCard: "own" })).toMatchObject({
    repairs: [],
    refusals: [{ code: "ambiguous-donor" }],
  });
});

test("refuses a donor that the mod changed", async () => {
  const result = await cloning({ m_flOwn: 1 }, { hero_owl: heroRow("owl", { m_flOwn: 1 }) });
  expect(result).toMatchObject({ repairs: [], refusals: [{ code: "donor-unproven" }] });
  expect(result.findings.map(({ place }) => place)).toContain("hero_new.m_flTurnRate");
});

test("is silent for a hero of the author's own, and for a clone of a hero that has not changed", async () => {
  expect(await runTables(heroClone, { today, mod: { heroes: { ...HEROES, hero_new: heroRow("new") } } })).toMatchObject(
    SILENT,
  );
  expect(await cloning({ m_HeroID: 99 }, {}, { today: {} })).toMatchObject(SILENT);
});
