import { encodeUtf8 } from "@modmend/binary";
import { compileKv3 } from "@modmend/fixtures";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { corpusFolder, corpusVpk } from "@modmend/fixtures/node";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { materialReferences, materialRules } from "../index.js";

const path = "materials/knight.vmat_c";
const textures = {
  g_tColor: "Materials\\Paint.vtex",
  g_tTint: "materials/paint.vtex",
  g_tNone: "",
  g_tLive: "#camera",
};
const material = buildMaterial({ textures });
const paint = { "materials/paint.vtex_c": buildTexture() };
const run = (input) => testRule(materialReferences, { path, mod: material, game: {}, ...input });

describe.each([false, true])("with only a baseline file: %s", (baselineOnly) => {
  test("a missing texture is reported once, and is no defect", async () => {
    expect((await run({ baselineOnly })).findings).toMatchObject([
      {
        code: "missing-texture",
        found: "materials/paint.vtex",
        place: "g_tColor, g_tTint",
        severity: "warning",
        impact: "symptom",
      },
    ]);
  });

  test.each([
    ["the game has it", { game: paint }],
    ["a mod that is not fixed has it", { mods: [{ id: "other", files: paint, fixed: false }] }],
    ["the game's own material lacks it too", { game: { [path]: material } }],
  ])("nothing is reported when %s", async (_, input) => {
    expect(await run({ baselineOnly, ...input })).toMatchObject({ findings: [], skipped: [] });
  });
});

test("without a game, only a material that brings all its textures passes", async () => {
  expect(await run({ game: undefined })).toMatchObject({ findings: [], skipped: [{ resource: path }] });
  expect(await run({ game: undefined, mod: { [path]: material, ...paint } })).toMatchObject({
    findings: [],
    skipped: [],
  });
});

test.each([
  ["cut off", material.subarray(0, -9)],
  ["its source text", encodeUtf8('"Layer0" { "shader" "pbr.vfx" }')],
  ["another kind of resource", compileKv3("{ health = 1 }")],
])("a material that is %s is one crash risk, with or without a game", async (_, mod) => {
  for (const game of [{}, undefined]) {
    const { findings } = await testRule(materialRules, { path, mod, game });
    expect(findings).toMatchObject([{ code: "unreadable", resource: path, symptom: "crashRisk" }]);
  }
});

describe.skipIf(!hasCorpus())("real materials", () => {
  test("Fathom's missing colour textures are listed, and its bundled masks are not", async () => {
    const mod = corpusFolder("deadlock/loose/purple-hand-hero-draft");
    const { findings } = await testRule(materialRules, { mod, game: {} });
    expect(new Set(findings.map(({ code, impact }) => `${code} ${impact}`))).toEqual(
      new Set(["missing-texture symptom"]),
    );
    expect(findings.filter(({ place }) => place === "g_tColor")).toHaveLength(4);
    expect(findings.filter(({ found }) => `${found}_c` in mod)).toEqual([]);
  });

  test("installed over themselves give nothing", async () => {
    const published = await corpusVpk("deadlock/mods/qol-lite-1.4/QOL Lite v1.4.vpk");
    for (const files of [corpusFolder("deadlock/loose/vpkmerge"), published]) {
      const result = await testRule(materialRules, { mod: files, game: files });
      expect(result).toMatchObject({ findings: [], refusals: [], repairs: [], skipped: [] });
      expect(result.checked.map(({ resources }) => resources >= 4)).toEqual([true, true]);
    }
  });

  test("from before KV3 are checked by their references", async () => {
    const { findings } = await testRule(materialRules, {
      path,
      mod: readCorpus("source2/resources/reflectivity_90b.vmat_c"),
      game: {},
    });
    expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(["missing-texture"]));
  });
});
