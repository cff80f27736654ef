import { expect, test } from "vitest";
import { assess, resultAmongOthers } from "./index.js";

const nothing = { baselines: [], repairs: [], blocked: [], findings: [], skipped: [], checked: [] };
const checked = [{ rule: "vdata/rebase", mod: "m", resources: 1, covers: true }];
const repairs = [{ rule: "vdata/rebase", mod: "m", resource: "t", symptom: "gameData" }];
const finding = (impact) => [{ mod: "m", resource: "t", impact, symptom: "animations" }];
const blocked = [
  { mod: "m", resource: "t", symptom: "gameData", reason: "protected", message: "Other is in the way." },
];

test.each([
  ["notCovered", {}, {}],
  ["notCovered", { checked: [{ ...checked[0], covers: false }] }, {}],
  ["notCovered", { checked, skipped: [{ repairs: true, needs: "the installed game" }] }, {}],
  ["works", { checked, skipped: [{ repairs: false }] }, {}],
  ["works", { checked, findings: finding("none") }, { choice: "original" }],
  ["needsUpdate", { checked, findings: finding("defect") }, {}],
  ["fixable", { checked, repairs, findings: finding("symptom") }, {}],
  ["partlyFixable", { checked, repairs, findings: finding("defect") }, {}],
  ["fixable", { checked, repairs }, { choice: "fixed", applied: false }],
  ["fixed", { checked, repairs }, { choice: "fixed", applied: true }],
  ["fixable", { checked, blocked }, { choice: "fixed", applied: true }],
  ["partlyFixable", { checked, repairs, blocked }, { choice: "fixed", applied: false }],
  ["fixed", { checked, repairs, blocked }, { choice: "fixed", applied: true }],
  ["originalFiles", { checked, repairs }, { choice: "original" }],
])("%s for %j and %j", (status, result, options) => {
  expect(assess({ ...nothing, ...result }, options).status).toBe(status);
});

test("symptoms are those fixed and those left, and harmless findings leave none", () => {
  const symptomsWith = (impact) => assess({ ...nothing, repairs, findings: finding(impact) }).symptoms;
  expect(symptomsWith("symptom")).toEqual({ fixes: ["gameData"], leaves: ["animations"] });
  expect(symptomsWith("none").leaves).toEqual([]);
});

test("the words say what was checked, how stale a copy is, and who is in the way", () => {
  expect(assess({ ...nothing, checked }).summary).toBe("No problems found in its game data.");
  expect(assess({ ...nothing, repairs, baselines: [{ builds: [], reverts: 1512 }] }).summary).toContain(
    "undoes 1,512 of",
  );
  expect(assess({ ...nothing, blocked }).nextStep).toBe("Other is in the way.");
});

test("a mod that needs no repair but keeps a symptom says what it is", () => {
  const findings = [{ mod: "m", resource: "scripts/heroes.vdata_c", impact: "symptom", symptom: "gameData" }];
  expect(assess({ ...nothing, checked, findings })).toMatchObject({
    status: "works",
    label: "Has warnings",
    summary: "It needs no repair. Some of its changes to heroes may not work.",
  });
});

test.each([
  [{ state: "matched", builds: ["6329"], reverts: 4 }, "Out of date"],
  [{ state: "matched", builds: ["6405"], reverts: 4 }, "Made for a newer build than the installed 6359"],
  [{ state: "approximate", builds: ["6329", "6405"], reverts: 4 }, "Out of date"],
  [{ state: "approximate", builds: ["6359"], reverts: 0 }, "Made for another build"],
])("a copy with the baseline %j is: %s", (baseline, words) => {
  expect(assess({ ...nothing, repairs, baselines: [baseline] }, { build: "6359" }).summary).toContain(words);
});

test("a repair that an earlier mod hides is blocked by that mod", () => {
  const combined = {
    ...nothing,
    mods: [{ id: "w", name: "Winner" }],
    shadowed: [{ mod: "m", resource: "t", by: "w" }],
  };
  expect(resultAmongOthers(combined, "m", { ...nothing, checked, repairs })).toMatchObject({
    repairs: [],
    blocked: [{ reason: "shadowed", by: "w", message: expect.stringContaining("Winner loads first") }],
  });
});

test("a mounted crash repair is told as done, and a repair that is held back does not offer Fix again", () => {
  const crash = [{ ...repairs[0], resource: "panorama/layout/hud.vxml_c", symptom: "crashRisk" }];
  const held = [{ ...blocked[0], resource: "scripts/abilities.vdata_c" }];
  const health = assess({ ...nothing, repairs: crash, blocked: held }, { choice: "fixed", applied: true });
  expect([health.summary, health.nextStep, health.next]).toEqual([
    "Repaired: the HUD. Another part of its repair is held back: abilities and items.",
    "Other is in the way.",
    undefined,
  ]);
  expect(assess({ ...nothing, repairs: crash }).summary).toBe(
    "Out of date, and may crash the game. A fix prevents that, and repairs the HUD.",
  );
});
