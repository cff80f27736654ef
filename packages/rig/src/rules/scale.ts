import { type Report, report, type Verdict } from "@modmend/rule";
import { LIMITS } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { defineRigRule } from "./rig-rule.js";
import { rounded } from "./wording.js";

const UNITS = "The game's unit is the inch.";

/** Reports a model that was exported in the wrong unit. */
export const rigScale = /* @__PURE__ */ defineRigRule({
  id: "rig/scale",
  summary: "Reports a mesh that is not the size of its rig, and a rig that is not the size of the game's.",
  symptom: "model",
  compares: true,
  codes: {
    "mesh-scale": {
      severity: "error",
      message: "The mesh is {found} times the size of its own rig; the limit is a factor of {limit} either way.",
      remedy: `Apply the scale of the mesh and the armature, and export both in one unit. ${UNITS}`,
    },
    "rig-scale": {
      severity: "error",
      message: "The rig is {found} times the size of the game's; the limit is a factor of {limit} either way.",
      remedy: `Scale the model to the hero's rig, since animation puts each bone where the hero has it. ${UNITS}`,
    },
    "unlikely-size": {
      severity: "error",
      message: "The rig measures {found} units from end to end; a hero's measures {expected}.",
      remedy: `Check the export scale. ${UNITS}`,
    },
  },
  judge: judgeScale,
});

/** The judgement of {@link rigScale}. */
export function judgeScale({ meshFit, rigFit, reference, isHero, size }: RigMeasurements): Verdict {
  const findings: Report[] = [];
  const isOff = (factor: number) => Math.max(factor, 1 / factor) > LIMITS.scale;
  const limit = LIMITS.scale;
  if (meshFit && isOff(meshFit.scale) && isOff(meshFit.scale / (reference?.meshScale ?? 1))) {
    findings.push(report("mesh-scale", { place: "mesh", found: rounded(meshFit.scale), limit }));
  }
  if (rigFit && isOff(rigFit.scale))
    findings.push(report("rig-scale", { place: "rig", found: rounded(rigFit.scale), limit }));
  const [smallest, largest] = LIMITS.heroSize;
  if (isHero && !reference && (size < smallest || size > largest)) {
    findings.push(
      report("unlikely-size", { place: "rig", found: rounded(size), expected: `${smallest} to ${largest}` }),
    );
  }
  return { findings };
}
