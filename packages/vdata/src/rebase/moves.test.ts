import { compileKv3 } from "@modmend/fixtures";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { historyBuild, snapshot } from "@modmend/fixtures/node";
import { tableToJson } from "@modmend/fixtures/tables";
import { emptyHistory } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { kv3 } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { vdataRules } from "../index.js";
import { tableRebase } from "../rules/rebase.js";
import { ABILITIES, HEROES, LEVEL_UP_KEYS, rowsOf } from "../tables/rows.js";

const history = bundledHistory();
const documentOf = (bytes) => readResource(bytes).kv3("DATA");
const edited = (bytes, edit) => compileKv3(documentOf(bytes).withRoot(edit(documentOf(bytes).object())));
const stockAbilities = () => snapshot(6135, { only: /abilities/ }).packed[ABILITIES];

describe.skipIf(!hasCorpus())("an ability's weapon moves into a map", () => {
  const GUN = "citadel_weapon_bull_set";
  const TRACER = kv3.string("particles/own_tracer.vpcf", "resource_name");
  const nest = (row, from, to, value = row.get(from)) =>
    value ? row.without(from).setIn([to], kv3.object({ primary: value })) : row;
  /** What the game did at builds 6711 and 6819, and a new clip size for one weapon. */
  const patched = (move = (row) => nest(row, "m_WeaponInfo", "m_mapWeaponInfos")) =>
    edited(stockAbilities(), (root) => {
      const rows = rowsOf(root.setIn([GUN, "m_WeaponInfo", "m_iClipSize"], 77)).map(([name, row]) => {
        const projectile = row.get("m_projectileInfo");
        return [name, nest(move(row), "m_projectileInfo", "m_mapProjectileInfos", projectile?.withFlag("subclass"))];
      });
      return root.withChanges(new Map(rows));
    });
  const withTracer = (root) => root.setIn([GUN, "m_WeaponInfo", "m_szBulletTravelTracerParticle"], TRACER);
  const repair = (mod, more = {}) =>
    runRule(tableRebase, {
      path: ABILITIES,
      mod: edited(stockAbilities(), mod),
      game: patched(),
      build: "6819",
      history,
      audience: "author",
      ...more,
    });

  test.each([
    ["a declared base", { base: { build: "6135" } }],
    ["an inferred one", {}],
  ])("a tracer follows it, with %s", async (_, more) => {
    const { output, edits, findings } = await repair(withTracer, more);
    const expected = tableToJson(patched());
    expected[GUN].m_mapWeaponInfos.primary.m_szBulletTravelTracerParticle = TRACER.value;
    expect(JSON.stringify(tableToJson(output))).toBe(JSON.stringify(expected));
    expect(edits).toMatchObject([{ path: `${GUN}.m_mapWeaponInfos.primary.m_szBulletTravelTracerParticle` }]);
    expect(findings).toEqual([]);
  });

  test("without history, the values that the game kept are not taken for the author's", async () => {
    const { edits } = await repair(withTracer, { history: emptyHistory });
    expect(edits.map(({ path }) => path.split(".").at(-1)).sort()).toEqual([
      "m_iClipSize",
      "m_szBulletTravelTracerParticle",
    ]);
  });

  test("a new row's weapon and projectile follow too, with the game's flag", async () => {
    const stock = documentOf(stockAbilities()).object();
    const [, thrown] = rowsOf(stock).find(([, row]) => row.has("m_projectileInfo"));
    const { output } = await repair((root) => root.setIn(["own_gun"], root.get(GUN)).setIn(["own_throw"], thrown));
    const rows = documentOf(output).object();
    expect(tableToJson(output).own_gun.m_mapWeaponInfos.primary).toEqual(
      tableToJson(stockAbilities())[GUN].m_WeaponInfo,
    );
    expect([rows.getIn(["own_gun", "m_WeaponInfo"]), rows.getIn(["own_throw", "m_projectileInfo"])]).toEqual([
      undefined,
      undefined,
    ]);
    expect(rows.getIn(["own_throw", "m_mapProjectileInfos", "primary"]).flag).toBe("subclass");
  });

  test("a real mod's custom heroes get their weapons at the new place", async () => {
    const mod = readCorpus(`deadlock/loose/purple-hand-hero-draft/${ABILITIES}`);
    const [shipped, stock] = [mod, stockAbilities()].map(tableToJson);
    const guns = Object.keys(shipped).filter((name) => !(name in stock) && shipped[name].m_WeaponInfo);
    expect(guns.length).toBeGreaterThan(4);
    const table = tableToJson((await repair(withTracer, { mod })).output);
    for (const name of guns) expect(table[name].m_mapWeaponInfos.primary, name).toEqual(shipped[name].m_WeaponInfo);
    expect(Object.keys(table).filter((name) => table[name].m_WeaponInfo)).toEqual([]);
  });

  test("a field that went to two places, or to none, is reported and not guessed", async () => {
    const twice = (row) => nest(nest(row, "m_WeaponInfo", "m_mapA"), "m_WeaponInfo", "m_mapB", row.get("m_WeaponInfo"));
    for (const move of [twice, (row) => row.without("m_WeaponInfo")]) {
      const { findings } = await repair(withTracer, { game: patched(move), base: { build: "6135" } });
      expect(findings).toMatchObject([{ code: "field-removed", place: `${GUN}.m_WeaponInfo` }]);
    }
  });
});

describe.skipIf(!hasCorpus())("level-up keys that the game renamed at build 6541", () => {
  const heroesAt = (build) => historyBuild(build, { only: /^scripts\/(heroes|abilities)\./ });
  async function repair(key) {
    const mod = edited(heroesAt(6405).packed[HEROES], (root) => {
      const own = root.setIn(["hero_atlas", LEVEL_UP_KEYS, key], 2.5);
      return own.setIn(["hero_own"], own.get("hero_atlas").setIn(["m_HeroID"], 999));
    });
    const game = heroesAt(6640);
    const result = await runRule(vdataRules, { mod: { [HEROES]: mod }, game: game.files, build: "6640", history });
    return { ...result, table: tableToJson(result.files.get(HEROES)), today: tableToJson(game.packed[HEROES]) };
  }

  test("a bonus follows a key whose values the game kept, in an edited hero and in a new one", async () => {
    const { table, today, findings } = await repair("MODIFIER_VALUE_TECH_ARMOR_DAMAGE_RESIST");
    expect(table.hero_atlas[LEVEL_UP_KEYS]).toEqual({
      ...today.hero_atlas[LEVEL_UP_KEYS],
      MODIFIER_VALUE_TECH_RESIST: 2.5,
    });
    expect(table.hero_own[LEVEL_UP_KEYS].MODIFIER_VALUE_TECH_RESIST).toBe(2.5);
    expect(findings.map(({ code }) => code)).not.toContain("bonus-omitted");
  });

  test("a key that was zero in every row shows nothing of its unit, and is left out", async () => {
    const { table, findings } = await repair("MODIFIER_VALUE_TECH_DAMAGE_PERCENT");
    expect(table.hero_atlas[LEVEL_UP_KEYS].MODIFIER_VALUE_TECH_DAMAGE_MULTIPLIER).toBe(0);
    expect(findings).toContainEqual(
      expect.objectContaining({ code: "bonus-omitted", found: "MODIFIER_VALUE_TECH_DAMAGE_PERCENT" }),
    );
  });

  test("a clone of a hero follows both the move and its donor", async () => {
    const mod = edited(heroesAt(6359).packed[HEROES], (root) =>
      root.setIn(
        ["hero_own"],
        root.get("hero_atlas").setIn([LEVEL_UP_KEYS, "MODIFIER_VALUE_TECH_ARMOR_DAMAGE_RESIST"], 2.5),
      ),
    );
    const { files } = await runRule(vdataRules, {
      mod: { [HEROES]: mod },
      game: heroesAt(6640).files,
      build: "6640",
      history,
    });
    const { hero_own, hero_atlas } = tableToJson(files.get(HEROES));
    expect(hero_own[LEVEL_UP_KEYS]).toEqual({ ...hero_atlas[LEVEL_UP_KEYS], MODIFIER_VALUE_TECH_RESIST: 2.5 });
  });
});
