import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusFolder, snapshot } from "@modmend/fixtures/node";
import { bundledHistory } from "@modmend/history/bundled";
import { sameKv3Value } from "@modmend/kv3";
import { readResource, writeResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { vdataRules } from "../index.js";

const HEROES = "scripts/heroes.vdata_c";
const LEVEL_UP = "m_mapStandardLevelUpUpgrades";
const history = bundledHistory();
const gameAt = (build) => snapshot(build, { only: /^scripts\/(heroes|abilities)\./ }).packed;
const rowsOf = (bytes) => readResource(bytes).kv3("DATA").object();

async function fix(mod, build) {
  const result = await runRule(vdataRules, { mod, game: gameAt(build), build: `${build}`, history });
  const later = (entries) => entries.filter(({ rule }) => rule !== "vdata/rebase");
  const warnings = later([...result.findings, ...result.refusals]).filter(({ severity }) => severity !== "info");
  return { heroes: rowsOf(result.files.get(HEROES)), repairs: later(result.repairs), warnings };
}

function editedHeroes(build, edit) {
  const resource = readResource(gameAt(build)[HEROES]);
  const document = resource.kv3("DATA");
  return { [HEROES]: writeResource(resource.withBlock("DATA", document.withRoot(edit(document.object())))) };
}

describe.skipIf(!hasCorpus())("on real tables", () => {
  test("the custom-hero mod of 6329 leaves the heroes of 6405 as they are, and keeps its own up to date", async () => {
    const mod = corpusFolder("deadlock/loose/purple-hand-hero-draft-2026-03-06");
    const { heroes, repairs, warnings } = await fix(mod, 6405);
    const today = rowsOf(gameAt(6405)[HEROES]);
    expect(today.keys().filter((name) => !sameKv3Value(today.get(name), heroes.get(name)))).toEqual([]);
    const own = heroes.keys().filter((name) => !today.has(name));
    expect(own).toEqual(["hero_violet", "hero_kingy", "hero_fathom", "hero_keller"]);
    for (const name of own) {
      for (const field of ["m_HeroID", "m_strModelName"]) {
        expect(heroes.getIn([name, field]).value).toBe(rowsOf(mod[HEROES]).getIn([name, field]).value);
      }
    }
    expect(repairs.map(({ proof }) => proof.donor ?? proof.template)).toEqual([
      "hero_punkgoat",
      "hero_slork",
      "hero_werewolf",
      "hero_base",
    ]);
    // The game here has the ability table of 6135, which is older than the mod's.
    expect(warnings).toMatchObject([{ code: "unknown-class", impact: "none" }]);
  });

  test("without its ability table, that mod's heroes are left out and the game's stay", async () => {
    const mod = corpusFolder("deadlock/loose/purple-hand-hero-draft-2026-03-06");
    const { heroes, warnings } = await fix({ [HEROES]: mod[HEROES] }, 6405);
    expect(heroes.keys()).toEqual(rowsOf(gameAt(6405)[HEROES]).keys());
    expect(warnings.map(({ code }) => code)).toEqual(Array(4).fill("hero-omitted"));
  });

  test("a table of 5403 loses its retired level-up key and its retired ability on 5554", async () => {
    const key = "MODIFIER_VALUE_TECH_DAMAGE_PERCENT";
    const slot = ["hero_atlas", "m_mapBoundAbilities", "ESlot_Signature_1"];
    const mod = editedHeroes(5403, (rows) =>
      rows.setIn(["hero_atlas", LEVEL_UP, key], 1.5).setIn(slot, "mirage_djinn_bomb"),
    );
    const { heroes, repairs, warnings } = await fix(mod, 5554);
    expect(repairs.map(({ rule }) => rule)).toEqual(["vdata/ability-slot", "vdata/level-up-keys"]);
    expect(warnings).toMatchObject([{ code: "bonus-omitted", found: key }]);
    expect(sameKv3Value(heroes, rowsOf(gameAt(5554)[HEROES]))).toBe(true);
  });

  test("a weapon that the game retires is kept for the hero that a mod gave it to", async () => {
    const [path, weapon] = ["scripts/abilities.vdata_c", "citadel_weapon_architect_set"];
    const resource = readResource(gameAt(6135)[path]);
    const retired = writeResource(resource.withBlock("DATA", resource.kv3("DATA").deleteIn([weapon])));
    const slot = ["hero_atlas", "m_mapBoundAbilities", "ESlot_Weapon_Primary"];
    const mod = { ...editedHeroes(6135, (rows) => rows.setIn(slot, weapon)), [path]: gameAt(6135)[path] };
    const game = { [HEROES]: gameAt(6135)[HEROES], [path]: retired };
    const { files, repairs } = await runRule(vdataRules, { mod, game, build: "6136", history });
    expect(repairs.at(-1)).toMatchObject({
      rule: "vdata/retain-dependency",
      proof: { row: weapon, neededBy: "hero_atlas" },
    });
    expect(sameKv3Value(rowsOf(files.get(path)).get(weapon), rowsOf(mod[path]).get(weapon).without("_editor"))).toBe(
      true,
    );
  });

  test("an unedited table of 5044 needs nothing but the merge on 6135", async () => {
    expect(await fix({ [HEROES]: gameAt(5044)[HEROES] }, 6135)).toMatchObject({ repairs: [], warnings: [] });
  });
});
