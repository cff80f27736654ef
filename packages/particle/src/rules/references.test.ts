import { buildParticle, buildTexture } from "@modmend/fixtures/assets";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial } from "@modmend/fixtures/material";
import { corpusFolder } from "@modmend/fixtures/node";
import { kv3 } from "@modmend/kv3";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { particleReferences } from "./references.js";

const PATH = "particles/fire.vpcf_c";
const game = {
  [PATH]: buildParticle({ children: ["particles/gone.vpcf"] }),
  "particles/smoke.vpcf_c": buildParticle(),
  "a.vtex_c": buildTexture(),
  "a.vmat_c": buildMaterial(),
};
const run = (spec, input = {}, files = {}) =>
  testRule(particleReferences, { mod: { [PATH]: buildParticle(spec), ...files }, game, ...input });
const reference = (name) => kv3.string(name, "resource");

test.each([
  [{ children: ["particles/smoek.vpcf"] }, "missing-child", "defect"],
  [{ textures: ["b.vtex"] }, "missing-texture", "symptom"],
  [{ fields: { m_Renderers: [{ m_hMaterial: reference("b.vmat") }] } }, "missing-file", "defect"],
  [{ fields: { m_Children: [{ m_ChildRef: reference("b.vpcf"), m_bDisableChild: true }] } }, "missing-child", "none"],
])("reports broken reference %#, with a game or a baseline file", async (spec, code, impact) => {
  for (const baselineOnly of [false, true]) {
    expect((await run(spec, { baselineOnly })).findings).toMatchObject([{ code, impact }]);
  }
});

test.each([
  ["the game's files", { children: ["Particles/Smoke.vpcf"], textures: ["a.vtex"] }, {}],
  ["the mod's own child", { children: ["particles/mine.vpcf"] }, { "particles/mine.vpcf_c": buildParticle() }],
  ["what the game's own copy lacks too", { children: ["particles/gone.vpcf"] }, {}],
  ["an effect that hides itself", { fields: { m_nMaxParticles: 0 } }, {}],
])("passes %s", async (_, spec, files) => {
  expect(await run(spec, {}, files)).toMatchObject({ findings: [], skipped: [], checked: [{ covers: true }] });
});

test("an effect that nothing starts is only information, and a file that is none is an error", async () => {
  const files = { "particles/spare.vpcf_c": buildParticle({ children: ["b.vpcf"] }) };
  expect((await run({}, {}, files)).findings).toMatchObject([{ severity: "info" }]);
  expect((await run({}, {}, { [PATH]: buildMaterial() })).findings).toMatchObject([{ code: "unreadable" }]);
});

test("a game with no file of a kind proves nothing of it", async () => {
  const result = await run({ fields: { m_Renderers: [{ m_model: reference("b.vmdl") }] } });
  expect(result).toMatchObject({ findings: [], skipped: [{ needs: expect.stringContaining(".vmdl_c") }] });
});

test.skipIf(!hasCorpus())("a real tracer lacks exactly the child that the corpus lacks", async () => {
  const path = "particles/weaponfx/violet/violet_tracer.vpcf_c";
  const tracer = corpusFolder("deadlock/loose/purple-hand-hero-draft")[path];
  const { findings } = await testRule(particleReferences, {
    mod: { [path]: tracer },
    game: { ...corpusFolder("assets/purple-hand"), [path]: buildParticle() },
  });
  expect(findings).toMatchObject([
    { code: "missing-child", found: "particles/weaponfx/violet/fencer_tracer_shape.vpcf" },
  ]);
});
