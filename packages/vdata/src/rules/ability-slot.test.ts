import { abilityRow, heroTemplate } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { abilitySlot } from "../index.js";
import { ABILITIES, binding, HEROES, runTables, SILENT } from "../test/dependency-scene.js";

function run(slots, { retired = {}, others = {} } = {}) {
  const heroes = { ...HEROES, hero_owl: binding({ ESlot_Signature_1: "shot" }, "owl") };
  const abilities = { ...ABILITIES, ...retired };
  const hero_owl = { ...binding({ ESlot_Signature_1: "shot", ...slots }, "owl"), m_strIcon: "own" };
  return runTables(abilitySlot, {
    before: { heroes, abilities },
    today: { heroes },
    mod: { heroes: { ...heroes, hero_owl, ...others }, abilities },
  });
}
const warnings = ({ all }) => all.findings.map(({ code }) => code);

test("restores today's binding, drops a slot that today's hero lacks, and keeps the other edits", async () => {
  const result = await run({ ESlot_Signature_1: "gone", ESlot_Cosmetic_1: "snowball" });
  const { m_mapBoundAbilities, m_strIcon } = result.table("heroes").hero_owl;
  expect(m_mapBoundAbilities).toEqual({ ESlot_Ability_Jump: "jump", ESlot_Signature_1: "shot" });
  expect(m_strIcon).toBe("own");
  expect(result.repairs).toHaveLength(2);
  expect(warnings(result)).toEqual([]);
});

test("restores a binding for a chain with a gap, but drops only a slot whose own ability is gone", async () => {
  const retired = { old: abilityRow({ m_AbilityToTrigger: "gone" }) };
  expect((await run({ ESlot_Signature_1: "old" }, { retired })).repairs).toMatchObject([
    { proof: { unavailable: "gone" } },
  ]);
  const optional = await run({ ESlot_Cosmetic_1: "old" }, { retired });
  expect([optional.repairs, warnings(optional)]).toEqual([[], ["missing-definition"]]);
});

test("leaves a warning where retention failed for another cause, or another row inherits", async () => {
  const unsupported = await run({ ESlot_Signature_1: "old" }, { retired: { old: abilityRow({ _class: "gone" }) } });
  const inherited = await run(
    { ESlot_Signature_1: "gone" },
    { others: { hero_new: { ...binding({}), _base: "hero_owl" } } },
  );
  const template = await run(
    {},
    { others: { hero_base: heroTemplate({ m_mapBoundAbilities: { ESlot_Ability_Jump: "gone" } }) } },
  );
  for (const result of [unsupported, inherited, template])
    expect([result.repairs, warnings(result)]).toEqual([[], ["missing-definition"]]);
});

test("is silent when the ability exists or can be kept", async () => {
  expect(
    await run({ ESlot_Signature_1: "JUMP", ESlot_Signature_2: "old" }, { retired: { old: abilityRow() } }),
  ).toMatchObject(SILENT);
});
