import { report, type Verdict } from "@modmend/rule";
import { LIMITS } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { defineRigRule } from "./rig-rule.js";

/** Sets a model's counts beside those of the one that it replaces. */
export const rigBudget = /* @__PURE__ */ defineRigRule({
  id: "rig/budget",
  summary: "Reports far more vertices or bones, or fewer levels of detail, than the game's model has.",
  symptom: "model",
  compares: true,
  codes: {
    "many-vertices": {
      message: "It has {found} vertices at LOD 0; the game's model has {expected}.",
      remedy: "Decimate the mesh if it lowers the frame rate.",
    },
    "many-bones": {
      message: "It has {found} bones; the game's model has {expected}.",
      remedy: "Remove the bones that move nothing.",
    },
    "fewer-lods": {
      severity: "info",
      message: "Its levels of detail number {found}; the game's model has {expected}.",
      remedy: "Add levels of detail, so that it costs less from afar.",
    },
  },
  judge: judgeBudget,
});

/** The judgement of {@link rigBudget}. */
export function judgeBudget({ counts, reference }: RigMeasurements): Verdict {
  if (!reference) return {};
  const beside = (key: "vertices" | "bones" | "lods") => ({ found: counts[key], expected: reference.counts[key] });
  const excesses = (["vertices", "bones"] as const).filter(
    (key) => reference.counts[key] > 0 && counts[key] > LIMITS.budget * reference.counts[key],
  );
  const fewerLods = counts.lods < reference.counts.lods ? [report("fewer-lods", beside("lods"))] : [];
  return { findings: [...excesses.map((key) => report(`many-${key}`, beside(key))), ...fewerLods] };
}
