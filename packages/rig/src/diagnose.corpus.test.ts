import { hasCorpus } from "@modmend/fixtures/corpus";
import { MODEL_FAULTS } from "@modmend/fixtures/faults";
import { readModel, withRig } from "@modmend/resource/model";
import { describe, expect, test } from "vitest";
import { diagnoseRig } from "./index.js";
import { celeste, celesteSummary, codesOf, fathom, violet } from "./test/models.js";

describe.skipIf(!hasCorpus())("real heroes", () => {
  const againstCeleste = (model) => diagnoseRig(model, { reference: celesteSummary() });

  test("vanilla Celeste is measurable, and passes with no finding", () => {
    const diagnosis = diagnoseRig(celeste());
    expect(diagnosis).toMatchObject({ verdict: "pass", findings: [], counts: { bones: 385, lods: 4 } });
    expect(diagnosis.poses).toMatchObject({ scored: { length: 4 }, rejected: [] });
    const worst = Math.max(...diagnosis.bones.map(({ stretch }) => stretch));
    expect(worst).toBeGreaterThan(2);
    expect(diagnosis.vertexScores.every((score) => score >= 0 && score < 1)).toBe(true);
  });

  test("Violet, a mod of her, passes against her", () => {
    expect(againstCeleste(violet())).toMatchObject({
      verdict: "pass",
      findings: [{ code: "fewer-lods", severity: "info" }],
      skipped: [],
    });
  });

  test("Fathom passes alone", () => {
    expect(diagnoseRig(fathom())).toMatchObject({ verdict: "pass", findings: [] });
  });

  // Deformation shows most of them too, as an effect.
  test.each([
    ["unweighted", "rig/weights:unweighted", { place: expect.stringContaining("unicorn_body at (") }],
    ["misspeltBone", "rig/weights:renamed-bone", { place: "arm_lowr_L", nearest: ["arm_lower_L"] }],
    ["staleBind", "rig/bind:bind-mismatch", { place: "head", expected: "0.01" }],
    ["rescaled", "rig/scale:mesh-scale", { found: expect.stringMatching(/^2\.5/) }],
    ["turned", "rig/facing:mesh-turned", { found: "90" }],
    ["mirrored", "rig/mirror:mesh-mirrored", { place: "mesh" }],
    ["shifted", "rig/proportions:mesh-off-rig", { expected: "1.5" }],
    ["insideOut", "rig/winding:inside-out", { found: expect.stringMatching(/^-/) }],
    ["flippedNormals", "rig/normals:normals-opposed", { expected: "75%" }],
  ])("Celeste, %s: %s and no other cause", (fault, code, finding) => {
    const diagnosis = againstCeleste(MODEL_FAULTS[fault](celeste()));
    expect(diagnosis.verdict).toBe("defect");
    expect(codesOf(diagnosis).filter((each) => !each.startsWith("rig/deform"))).toEqual([code]);
    expect(diagnosis.findings.find(({ rule }) => code.startsWith(rule))).toMatchObject(finding);
  });

  test("turned bone axes show only when the game's rig poses her", () => {
    const diagnosis = againstCeleste(MODEL_FAULTS.turnedBoneAxes(celeste()));
    expect(new Set(diagnosis.findings.map(({ rule }) => rule))).toEqual(new Set(["rig/deform"]));
    expect(diagnosis.findings[0]).toMatchObject({
      code: "silhouette-changed",
      severity: "error",
      place: "leg_lower_L",
    });
    expect(diagnosis.bones.toSorted((a, b) => b.score - a.score)[0].name).toBe("leg_lower_L");
  });

  test("eight hundred idle bones are over budget, and no defect", () => {
    const { rig } = readModel(celeste());
    const extra = Array.from({ length: 800 }, (_, index) => ({ ...rig[0], name: `extra_${index}`, parent: 0 }));
    expect(againstCeleste(withRig(celeste(), [...rig, ...extra]))).toMatchObject({
      verdict: "pass",
      findings: [{ rule: "rig/budget", code: "many-bones", found: "1185", expected: "385" }],
    });
  });
});
