import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial } from "@modmend/fixtures/material";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { materialInterface } from "../index.js";

const today = { ints: { F_GLOW: 1, F_OFF: 0, g_nLayer: 3 }, textures: { g_tColor: "a.vtex", g_tGlow: "b.vtex" } };
const twice = [
  ["g_flScale", 1],
  ["g_flScale", 2],
];
const oneSlot = { textures: { g_tColor: "a.vtex" } };

describe.each([false, true])("with only a baseline file: %s", (baselineOnly) => {
  test.each([
    [
      "other textures and values",
      { ints: { F_GLOW: 1 }, textures: { g_tColor: "x.vtex", g_tGlow: "", g_tMore: "y.vtex" } },
      {},
      [],
    ],
    ["a feature left off, with its slot", { ints: {}, ...oneSlot }, {}, []],
    ["a repeat that the game has too", { floats: twice }, { floats: twice }, []],
    ["a missing slot", oneSlot, {}, [{ code: "slot-missing", place: "g_tGlow" }]],
    [
      "an extra feature",
      { ints: { F_GLOW: 1, F_OFF: 1 }, ...oneSlot },
      {},
      [{ code: "feature-differs", place: "F_OFF", found: "1", expected: "0" }],
    ],
    [
      "another level of a feature",
      { ints: { F_GLOW: 2 } },
      {},
      [{ code: "feature-differs", found: "2", expected: "1" }],
    ],
    ["another shader", { shader: "old.vfx", ints: { F_OLD: 1 } }, {}, [{ code: "shader-changed", found: "old.vfx" }]],
    ["a repeat in the mod", { floats: twice }, {}, [{ code: "ambiguous-parameters", place: "g_flScale" }]],
    ["a repeat in the game", {}, { floats: twice }, [{ code: "ambiguous-parameters", place: "g_flScale" }]],
  ])("%s", async (_, authored, stock, expected) => {
    const [mod, game] = [authored, stock].map((spec) => buildMaterial({ ...today, ...spec }));
    const findings = expected.map((finding) => ({ ...finding, severity: "info", impact: "none" }));
    expect(await testRule(materialInterface, { mod, game, baselineOnly })).toMatchObject({
      findings,
      skipped: [],
      outputs: [],
    });
  });
});

test("a material without a counterpart is left alone, and without a game it is skipped", async () => {
  const mod = buildMaterial(today);
  expect(await testRule(materialInterface, { mod, game: {} })).toMatchObject({
    findings: [],
    skipped: [],
    checked: [],
  });
  expect((await testRule(materialInterface, { mod })).skipped).toHaveLength(1);
});

test.skipIf(!hasCorpus())("one vanilla material over another lists the features that only it turns on", async () => {
  const [mod, game] = ["heroes_staging/hornet_v3/materials/vindicta_headv2", "abilities/materials/necro_hands"].map(
    (name) => readCorpus("deadlock/loose/vpkmerge/models", `${name}.vmat_c`),
  );
  const { findings } = await testRule(materialInterface, { mod, game });
  expect(findings.map(({ place }) => place)).toEqual([
    "F_USE_NPR_LIGHTING",
    "F_USE_STATUS_EFFECTS_PROXY",
    "F_WRITE_DEPTH_BEFORE_ALPHA_BLENDING",
  ]);
});
