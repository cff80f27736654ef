import { abilityRow } from "@modmend/fixtures/tables";
import { expect, test } from "vitest";
import { tableRebase } from "../index.js";
import { ABILITIES, runTables } from "../test/dependency-scene.js";

test("reports a row of the author's whose name the game has since given to another", async () => {
  const adding = async (today) => {
    const mod = { abilities: { ...ABILITIES, dive: abilityRow({ m_flRange: 1 }) } };
    const setting = { mod, today: { abilities: { ...ABILITIES, ...today } }, base: { build: "1" } };
    return (await runTables(tableRebase, setting)).findings;
  };
  expect(await adding({ dive: abilityRow({ m_flRange: 2 }) })).toMatchObject([
    { code: "row-name-taken", place: "dive" },
  ]);
  expect(await adding({ dive: abilityRow({ m_flRange: 1 }) })).toEqual([]);
  expect(await adding({})).toEqual([]);
});
