import { buildModel, buildModelResource } from "@modmend/fixtures/model";
import { writeResource } from "@modmend/resource";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { current, gameOf, legacy, PATH, run, withText } from "../test/scene.js";
import { modelReferences } from "./references.js";

const check = (...inputs) => run(modelReferences, ...inputs);
const painted = () => current({ material: "materials/chrome.vmat" });
const chrome = { "materials/chrome.vmat_c": new Uint8Array() };

test.each([
  ["missing-graph", { ...current(), graphs: { "": "gone.vnmgraph" } }],
  ["missing-skeleton", { ...current(), skeleton: "gone.vnmskel" }],
  ["missing-mesh", { ...current(), external: { m_refMeshes: ["gone.vmesh"] } }],
  ["missing-material", current({ material: "gone.vmat" })],
  ["missing-material", { ...current(), materialGroups: [{ name: "gold", materials: ["gone.vmat"] }] }],
  ["missing-resource", { ...current(), external: { m_refPhysicsData: ["Gone.vphys"] } }],
])("reports %s as a crash risk", async (code, spec) => {
  expect((await check(spec)).findings).toMatchObject([
    {
      code,
      found: expect.stringMatching(/^gone\.\w+_c$/),
      severity: "warning",
      symptom: "crashRisk",
      impact: "defect",
    },
  ]);
});

test.each([
  ["missing-model", { ...current(), external: { m_refAnimIncludeModels: ["gone.vmdl"] } }, "animations", "symptom"],
  ["missing-animation", { ...current(), external: { m_refAnimGroups: ["gone.vagrp"] } }, "animations", "symptom"],
  ["missing-effect", withText(current(), { trail: 'resource:"gone.vpcf"' }), "appearance", "defect"],
])("reports %s as no crash risk", async (code, spec, symptom, impact) => {
  expect((await check(spec)).findings).toMatchObject([{ code, severity: "warning", symptom, impact }]);
});

test("a missing child model is drawn, and so is a crash risk", async () => {
  const built = buildModelResource(current());
  const mod = writeResource(
    built.withBlock("DATA", built.kv3("DATA").setIn(["m_ExtParts"], [{ m_refModel: "hat.vmdl" }])),
  );
  expect((await check({ [PATH]: mod })).findings).toMatchObject([
    { code: "missing-child-model", symptom: "crashRisk" },
  ]);
});

test("finds a reference that a tool left out of the list", async () => {
  const unlisted = writeResource(buildModelResource(painted()).withBlock("RERL", new Uint8Array(8)));
  expect((await check({ [PATH]: unlisted })).findings).toMatchObject([{ code: "missing-material" }]);
});

test("a missing texture leaves the status as it is", async () => {
  const { findings } = await check(withText(current(), { decal: 'resource:"gone.vtex"' }));
  expect(findings).toMatchObject([{ code: "missing-texture", symptom: "appearance", impact: "symptom" }]);
});

test.each([
  ["the game", () => [painted(), { ...gameOf(), ...chrome }]],
  ["the mod itself", () => [{ [PATH]: buildModel(painted()), ...chrome }]],
  ["a mod that is not fixed", () => [painted(), current(), { mods: [{ id: "paints", files: chrome, fixed: false }] }]],
  [
    "nothing, when it is empty or has a #",
    () => [{ ...current({ material: "a#b.vmat" }), external: { m_refMeshes: [""] } }],
  ],
])("resolves a reference through %s", async (_, inputs) => {
  expect(await check(...inputs())).toMatchObject({ findings: [], skipped: [] });
});

test.each([
  ["a retired legacy graph", () => [legacy()]],
  ["what the game's own model lacks too", () => [painted(), painted()]],
  ["what a model that nothing loads lacks", () => [{ "models/spare.vmdl_c": buildModel(painted()) }]],
])("only notes %s", async (_, inputs) => {
  expect((await check(...inputs())).findings).toMatchObject([{ severity: "info", impact: "none" }]);
});

test("is skipped, not passed, without a game", async () => {
  expect(await testRule(modelReferences, { mod: buildModel(painted()) })).toMatchObject({
    findings: [],
    checked: [],
    skipped: [{ needs: "the installed game" }],
  });
});

test("a retired legacy graph has a code of its own, apart from a missing NM graph", async () => {
  expect((await check(legacy())).findings).toMatchObject([{ code: "missing-legacy-graph" }]);
});
