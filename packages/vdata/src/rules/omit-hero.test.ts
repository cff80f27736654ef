import { abilityRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { omitHero } from "../index.js";
import { ABILITIES, binding, HEROES, runTables, SILENT } from "../test/dependency-scene.js";

const heroes = { ...HEROES, hero_new: binding({ ESlot_Signature_1: "own" }), hero_fine: binding({}, "fine") };

test("omits the hero whose ability nobody has, and says so once", async () => {
  const result = await runTables(omitHero, { mod: { heroes } });
  expect(Object.keys(result.table("heroes"))).toEqual([...Object.keys(HEROES), "hero_fine"]);
  expect(result.all.findings).toMatchObject([{ code: "hero-omitted", place: "hero_new", found: "own" }]);
});

test("keeps a hero that another inherits from", async () => {
  const result = await runTables(omitHero, {
    mod: { heroes: { ...heroes, hero_fine: { ...heroes.hero_fine, _base: "hero_new" } } },
  });
  expect(result).toMatchObject({ repairs: [], refusals: [{ code: "hero-inherited" }] });
});

test("keeps a hero whose ability is at hand and merely unsupported", async () => {
  const abilities = { ...ABILITIES, own: abilityRow({ _class: "gone" }) };
  expect(await runTables(omitHero, { before: { abilities }, mod: { heroes, abilities } })).toMatchObject(SILENT);
});

test("is silent when any enabled mod has the ability, or the game's own hero names it in vain too", async () => {
  const mods = [{ id: "b", fixed: false, tables: { abilities: { ...ABILITIES, own: abilityRow() } } }];
  expect(await runTables(omitHero, { mod: { heroes }, mods })).toMatchObject(SILENT);
  const today = { heroes: { ...HEROES, hero_unreleased: binding({ ESlot_Signature_2: "own" }, "unreleased") } };
  expect(await runTables(omitHero, { mod: { heroes }, today })).toMatchObject(SILENT);
});
