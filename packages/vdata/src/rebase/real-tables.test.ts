import { readdirSync } from "node:fs";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { fingerprint, matchBaseline, versionAt } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { kv3ToJson, sameKv3Encoding } from "@modmend/kv3";
import { readResource, writeResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { kv3Tree } from "@modmend/rule/internal";
import { testRule } from "@modmend/rule/testing";
import { openVpk } from "@modmend/vpk";
import { describe, expect, test } from "vitest";
import { tableHistory } from "../index.js";
import { tableRebase } from "../rules/rebase.js";
import { ABILITIES, HEROES } from "../tables/rows.js";

const GENERIC = "scripts/generic_data.vdata_c";
const history = bundledHistory();
const rootOf = (bytes) => readResource(bytes).kv3("DATA").object();
const gameFile = (path) => snapshot(6405, { only: /^scripts/ }).packed[path];
const on6405 = (path, mod) => ({ path, mod, game: gameFile(path), build: "6405", history });

async function modFile(folder, path) {
  if (folder.startsWith("loose/")) return readCorpus("deadlock", folder, path);
  const archive = readdirSync(corpusPath("deadlock", folder)).find((name) => name.endsWith(".vpk"));
  return (await openVpk(readCorpus("deadlock", folder, archive))).read(path);
}

describe.skipIf(!hasCorpus())("real tables on build 6405", () => {
  test.each([
    ["loose/purple-hand-hero-draft-2026-03-06", HEROES, "matched", "6329", 0],
    ["loose/purple-hand-hero-draft-2026-03-12", HEROES, "matched", "6359", 0],
    ["loose/purple-hand-hero-draft", HEROES, "matched", "6413", 0],
    ["mods/outline-colours", GENERIC, "matched", "6329", 6],
    ["mods/outline-colours-uncompiled", "scripts/generic_data.vdata", "matched", "6329", 92],
    ...[
      "loose/hantu-hud",
      "loose/hantu-test",
      "mods/qol-lite-1.4",
      "loose/purple-hand-hero-draft",
      "loose/purple-hand-hero-draft-2026-03-06",
      "loose/purple-hand-hero-draft-2026-03-12",
    ].map((folder) => [folder, ABILITIES, "unavailable", undefined, expect.any(Number)]),
  ])("%s: %s is %s", async (folder, path, state, nearest, distance) => {
    const mod = tableHistory.snapshot(await modFile(folder, path), path).fingerprint;
    const baseline = matchBaseline(mod, { series: await history.series(tableHistory.resourceOf(path)) });
    expect([baseline.state, baseline.versions[0]?.build, baseline.distance]).toEqual([state, nearest, distance]);
  });

  test("the bundle, a compiled table and a walk over its nodes give one fingerprint", async () => {
    const { digest } = versionAt(await history.series(HEROES), "6405").fingerprint;
    expect(tableHistory.snapshot(gameFile(HEROES), HEROES).fingerprint.digest).toBe(digest);
    expect(fingerprint({ ...kv3Tree, stream: undefined }, rootOf(gameFile(HEROES))).digest).toBe(digest);
  });

  test("a custom-hero mod gets today's heroes beside its own", async () => {
    const mod = await modFile("loose/purple-hand-hero-draft-2026-03-06", HEROES);
    const { output, review, findings } = await testRule(tableRebase, on6405(HEROES, mod));
    const [fixed, game, authored] = [output, gameFile(HEROES), mod].map(rootOf);
    const own = authored.keys().filter((row) => !game.has(row) && row !== "_include");
    expect([own.length, review, findings]).toEqual([4, [], []]);
    expect(fixed.keys()).toEqual([...game.keys(), ...own]);
    expect(fixed.keys().filter((row) => !sameKv3Encoding(fixed.get(row), game.get(row) ?? authored.get(row)))).toEqual(
      [],
    );
  });

  test("a colour mod differs from today's table in exactly its six values", async () => {
    const mod = await modFile("mods/outline-colours", GENERIC);
    const { output, edits } = await testRule(tableRebase, on6405(GENERIC, mod));
    const [fixed, game, authored] = [output, gameFile(GENERIC), mod].map((bytes) => kv3ToJson(rootOf(bytes)));
    const fields = [...new Set(edits.map(({ path }) => path.replace(/\[.*/, "")))];
    expect([edits.length, fields.length]).toEqual([6, 2]);
    expect(fixed).toEqual({ ...game, ...Object.fromEntries(fields.map((field) => [field, authored[field]])) });
  });

  describe("a real colour is one value", () => {
    const FIELD = "m_OutlineColorEnemy";
    const stock = () => readResource(gameFile(GENERIC));
    const colourOf = (bytes) => kv3ToJson(rootOf(bytes))[FIELD];
    const withPart = (index, value) =>
      writeResource(stock().withBlock("DATA", stock().kv3("DATA").setIn([FIELD, index], value)));
    const mods = () => [
      { id: "yellow", files: withPart(1, 220) },
      { id: "magenta", files: withPart(2, 255) },
    ];

    test.each([
      [{}, 0],
      [{ [`conflict:${GENERIC}:${FIELD}`]: "magenta" }, 1],
      [{ [`conflict:${GENERIC}:${FIELD}[2]`]: "magenta" }, 1],
    ])("between two mods, with the answers %j", async (answers, winner) => {
      const { output, review } = await runRule(tableRebase, { ...on6405(GENERIC), mods: mods(), answers });
      expect(colourOf(output ?? mods()[0].files)).toEqual(colourOf(mods()[winner].files));
      expect(review).toMatchObject([
        { kind: "conflict", key: Object.keys(answers)[0] ?? `conflict:${GENERIC}:${FIELD}` },
      ]);
    });

    test("between a mod and a patch, also when only one part was picked", async () => {
      const [mod, game] = mods().map(({ files }) => files);
      for (const answers of [{}, { [`baseline:${GENERIC}:mod`]: `pick:${FIELD}[1]` }]) {
        const { output } = await runRule(tableRebase, { ...on6405(GENERIC, mod), game, build: "9000", answers });
        expect(colourOf(output ?? mod)).toEqual(colourOf(mod));
      }
    });
  });

  test("looks only keeps an interface mod's display flag, and none of its balance values", async () => {
    const input = on6405(ABILITIES, await modFile("mods/qol-lite-1.4", ABILITIES));
    const { output, findings } = await runRule(tableRebase, {
      ...input,
      answers: { [`baseline:${ABILITIES}:mod`]: "looks" },
    });
    const [fixed, game, authored] = [output, input.game, input.mod].map(rootOf);
    const values = (table, ...path) =>
      game
        .keys()
        .filter((row) => authored.has(row))
        .map((row) => table.getIn([row, ...path])?.value);
    const flag = "m_bShowInPassiveItemsArea";
    const cooldown = ["m_mapAbilityProperties", "AbilityCooldown", "m_strValue"];
    const shipped = values(game, flag);
    expect(values(fixed, flag)).toEqual(values(authored, flag).map((value, index) => value ?? shipped[index]));
    expect(values(fixed, flag)).not.toEqual(values(game, flag));
    expect(values(fixed, ...cooldown)).toEqual(values(game, ...cooldown));
    expect(values(authored, ...cooldown)).not.toEqual(values(game, ...cooldown));
    expect(findings.map(({ code }) => code)).not.toContain("unproved-values");
  });
});
