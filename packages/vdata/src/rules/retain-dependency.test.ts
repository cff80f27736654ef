import { abilityRow, heroRow } from "@modmend/fixtures/tables";
import { kv3 } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { expect, test } from "vitest";
import { retainDependency } from "../index.js";
import { ABILITIES, binding, HEROES, runTables, SILENT } from "../test/dependency-scene.js";

const heroes = { ...HEROES, hero_new: binding({ ESlot_Signature_1: "old" }) };
const providing = (name) => ({
  m_mapAbilityProperties: { Other: { m_eProvidedPropertyType: `MODIFIER_VALUE_${name}` } },
});

function retiring(retired, { mod = {}, ...rest } = {}) {
  const abilities = { ...ABILITIES, ...retired };
  return runTables(retainDependency, { before: { abilities }, mod: { heroes, abilities, ...mod }, ...rest });
}

test("keeps the whole chain that a new hero needs, with mutual triggers, and nothing else", async () => {
  const retired = { old: abilityRow({ m_AbilityToTrigger: "end" }), end: abilityRow({ m_AbilityToTrigger: "old" }) };
  const result = await retiring({ ...retired, unused: abilityRow() });
  expect(result.table("abilities")).toEqual({ ...ABILITIES, ...retired });
  expect(result.repairs.map(({ proof }) => proof.row)).toEqual(["old", "end"]);
  expect(result.all.findings).toEqual([]);
});

test.each([
  ["a slide", { m_strBaseSlideAbility: "old" }],
  ["a weapon", { m_NewWeaponAbility: "old" }],
  ["a parent", { _multibase: ["old"] }],
  ["a dependent ability", { m_mapDependentAbilities: { old: null } }],
])("follows %s of a new ability", async (_, fields) => {
  const abilities = { ...ABILITIES, old: abilityRow(), own: abilityRow(fields) };
  const result = await retiring({ old: abilityRow() }, { mod: { heroes: HEROES, abilities } });
  expect(result.table("abilities")).toHaveProperty("old");
});

test("does not take a class, CSS class or localization name for a reference", async () => {
  const abilities = {
    ...ABILITIES,
    old: abilityRow(),
    own: abilityRow({ m_strCSSClass: "old", m_sLocalizationName: "old" }),
  };
  const result = await retiring({ old: abilityRow() }, { mod: { heroes: HEROES, abilities } });
  expect(result).toMatchObject(SILENT);
  expect(result.table("abilities")).not.toHaveProperty("old");
});

test("renames an enum only when today's table has the new name and not the old", async () => {
  const retired = { old: abilityRow(providing("TECH_ARMOR_DAMAGE_RESIST")) };
  const renamed = { ...ABILITIES, shield: abilityRow(providing("TECH_RESIST")) };
  const migrated = await retiring(retired, { today: { abilities: renamed } });
  expect(migrated.table("abilities").old).toEqual(abilityRow(providing("TECH_RESIST")));

  const both = await retiring(retired, { today: { abilities: { ...renamed, armour: retired.old } } });
  expect(both.table("abilities").old).toEqual(retired.old);
});

test("renames an enum in the mod's own row too, but never a level-up key", async () => {
  const [old, renamed] = ["TECH_ARMOR_DAMAGE_RESIST", "TECH_RESIST"];
  const today = { abilities: { ...ABILITIES, shield: abilityRow(providing(renamed)) } };
  const hero_new = heroRow("new", { m_mapStandardLevelUpUpgrades: { [`MODIFIER_VALUE_${old}`]: 1 } });
  const mod = { abilities: { ...ABILITIES, own: abilityRow(providing(old)) }, heroes: { ...HEROES, hero_new } };
  const result = await runTables(retainDependency, { today, mod });
  expect(result.table("abilities").own).toEqual(today.abilities.shield);
  expect(result.table("heroes").hero_new.m_mapStandardLevelUpUpgrades).toEqual({});
  expect((await runTables(retainDependency, { today, mod, baselineOnly: true })).repairs).toEqual([
    { ...result.repairs[0], outputs: [] },
  ]);
  expect(await runTables(retainDependency, { mod })).toMatchObject(SILENT);
});

test("lists the resources of a kept row, and not those of a discarded one", async () => {
  const showing = (name) => abilityRow({ m_Effect: kv3.string(`particles/${name}.vpcf`, "resource") });
  const result = await retiring({ old: showing("old"), unused: showing("unused") });
  expect(readResource(result.bytes("abilities")).references()).toMatchObject([{ name: "particles/old.vpcf" }]);
});

test("renames one part of a bit set", async () => {
  const states = (name) => abilityRow({ m_nStateMask: `MODIFIER_STATE_STUNNED | MODIFIER_STATE_${name}` });
  const today = { abilities: { ...ABILITIES, ult: states("SINCLAIR_TAX_ULT_ACTIVE") } };
  expect((await retiring({ old: states("ULTING") }, { today })).table("abilities").old).toEqual(today.abilities.ult);
});

test.each([
  ["a class that is gone", abilityRow({ _class: "ability_gone" }), "unsupported-class"],
  [
    "an embedded class that is gone",
    abilityRow({ m_Buff: kv3.object({ _class: "modifier_gone" }, "subclass") }),
    "unsupported-class",
  ],
  ["an enum that is gone", abilityRow(providing("GONE")), "unsupported-enum"],
  ["an enum seen only at another path", abilityRow({ m_eOther: "MODIFIER_VALUE_TECH_POWER" }), "unsupported-enum"],
  ["a definition that nobody has", abilityRow({ m_AbilityToTrigger: "nowhere" }), "definition-unavailable"],
  ["a loop of parents", abilityRow({ _base: "end" }), "inheritance-loop"],
])("keeps no part of a chain that ends in %s", async (_, end, code) => {
  const result = await retiring({ old: abilityRow({ m_AbilityToTrigger: "end" }), end });
  expect(result).toMatchObject({ repairs: [], refusals: [{ code }] });
  expect(result.table("abilities")).toEqual(ABILITIES);
});

test("refuses copies that differ only in encoding, and accepts equal ones", async () => {
  const other = (range) => ({
    mods: [{ id: "b", tables: { abilities: { ...ABILITIES, old: abilityRow({ range }) } } }],
  });
  const retired = { old: abilityRow({ range: 2 }) };
  expect((await retiring(retired, other(kv3.float(2)))).refusals).toMatchObject([{ code: "competing-definitions" }]);
  expect((await retiring(retired, other(2))).repairs).toHaveLength(1);
});

test("refuses a chain through a row that a mod deletes", async () => {
  const old = abilityRow({ m_AbilityToTrigger: "shot" });
  const result = await retiring({ old }, { mod: { abilities: { jump: ABILITIES.jump, old } } });
  expect(result.refusals).toMatchObject([{ code: "definition-deleted" }]);
});

test("gives a kept row today's template, unless another mod's change to that template is chosen", async () => {
  const template = (fields) => abilityRow({ _not_pickable: 2, m_flRange: 1, m_flSpeed: 1, ...fields });
  const retired = { base: template(), old: abilityRow({ _multibase: ["base"], m_flRange: 1, m_flSpeed: 9 }) };
  const today = { abilities: { ...ABILITIES, base: template({ m_flRange: 2 }) } };
  expect((await retiring(retired, { today })).table("abilities").old).toMatchObject({ m_flRange: 2, m_flSpeed: 9 });

  const editing = (id, m_flSpeed) => ({
    id,
    tables: { abilities: { ...ABILITIES, base: template({ m_flRange: 2, m_flSpeed }) } },
  });
  const mods = [editing("b", 5), editing("c", 6)];
  const contested = await retiring(retired, { today, mods });
  expect(contested).toMatchObject({ repairs: [], refusals: [{ code: "template-changed" }] });
  const answers = { [contested.all.review.find(({ kind }) => kind === "conflict").key]: "vanilla" };
  expect((await retiring(retired, { today, mods, answers })).repairs).toHaveLength(1);
});

test("keeps a row with two possible templates as it is, and says so", async () => {
  const retired = { old: abilityRow({ _multibase: ["jump", "shot"] }) };
  const result = await retiring(retired, {
    today: { abilities: { ...ABILITIES, shot: abilityRow({ m_flRange: 2 }) } },
  });
  expect(result.table("abilities").old).toEqual(retired.old);
  expect(result.findings).toMatchObject([{ code: "template-not-followed", found: "ambiguous-parents" }]);
});

test("leaves a table alone that the game loads from a mod which is not fixed", async () => {
  const abilities = { ...ABILITIES, old: abilityRow() };
  const mods = [
    { id: "b", fixed: false, tables: { abilities: ABILITIES } },
    { id: "mod", tables: { heroes, abilities } },
  ];
  const result = await runTables(retainDependency, { before: { abilities }, mods });
  expect(result.bytes("abilities")).toBeUndefined();
  expect(result.all.blocked).toContainEqual(expect.objectContaining({ rule: retainDependency.id, by: "b" }));
});

test("is silent when only a stale row of the game's names the retired ability", async () => {
  const stale = { ...HEROES, hero_owl: heroRow("owl", { m_mapBoundAbilities: { ESlot_Signature_1: "old" } }) };
  const before = { heroes: stale, abilities: { ...ABILITIES, old: abilityRow() } };
  expect(await runTables(retainDependency, { before, mod: before })).toMatchObject(SILENT);
});
