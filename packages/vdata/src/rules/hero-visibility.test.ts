import { heroRow } from "@modmend/fixtures/tables";
import { kv3 } from "@modmend/kv3";
import { expect, test } from "vitest";
import { heroVisibility } from "../index.js";
import { HEROES, runTables, SILENT } from "../test/dependency-scene.js";

// No known build has this field, so these tables are constructed, and the rule knows none of its values.
const STATE = "m_eHeroDevelopmentState";
const owlModel = { m_strModelName: HEROES.hero_owl.m_strModelName };
const onOwl = (name, fields) => heroRow(name, { ...owlModel, ...fields });
const run = (hero_new, others = {}) =>
  runTables(heroVisibility, {
    today: { heroes: { ...HEROES, hero_owl: heroRow("owl", { [STATE]: "Out", m_flGlide: 5 }), ...others } },
    mod: { heroes: { ...HEROES, hero_new } },
  });

test("takes that one field from the heroes with the same model, class and flags", async () => {
  const result = await run(onOwl("new"), { hero_test: onOwl("test", { [STATE]: "Hidden", m_bNeedsTesting: true }) });
  expect(result.table("heroes").hero_new[STATE]).toBe("Out");
  expect(result.table("heroes").hero_new).not.toHaveProperty("m_flGlide");
});

test.each([
  ["a model of its own", heroRow("new"), {}, "no-matching-hero"],
  ["other flags", onOwl("new", { m_bLimitedTesting: true }), {}, "no-matching-hero"],
  ["heroes that differ in value", onOwl("new"), { hero_twin: onOwl("twin", { [STATE]: "Hidden" }) }, "heroes-disagree"],
  [
    "heroes that differ in encoding",
    onOwl("new"),
    { hero_twin: onOwl("twin", { [STATE]: kv3.string("Out", "panorama") }) },
    "heroes-disagree",
  ],
  ["a like hero without the field", onOwl("new"), { hero_twin: onOwl("twin") }, "heroes-disagree"],
])("guesses nothing given %s", async (_, hero, others, code) => {
  expect(await run(hero, others)).toMatchObject({ repairs: [], refusals: [{ code }] });
});

test.each([{ [STATE]: "Own" }, { m_bDisabled: true }, { m_bDisabled: "true" }, { m_bInDevelopment: true }])(
  "leaves a hero with %o alone",
  async (fields) => {
    expect(await run(onOwl("new", fields))).toMatchObject(SILENT);
  },
);

test("is silent on a game that has no such field", async () => {
  expect(await runTables(heroVisibility, { mod: { heroes: { ...HEROES, hero_new: heroRow("new") } } })).toMatchObject(
    SILENT,
  );
});
