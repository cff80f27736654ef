import { report, type Verdict } from "@modmend/rule";
import type { RigMeasurements } from "../measure/measurements.js";
import { bonesPastLimit } from "./bones-past-limit.js";
import { defineRigRule } from "./rig-rule.js";

/** Reports a mesh that was bound in another pose than its rig's. */
export const rigBind = /* @__PURE__ */ defineRigRule({
  id: "rig/bind",
  summary: "Reports inverse bind matrices that do not undo their bones' rest poses.",
  symptom: "model",
  compares: false,
  codes: {
    "bind-mismatch": {
      severity: "error",
      message:
        "The inverse bind of {bone} is off from the rig by {found}; the limit is {limit}. Bones affected: {count}.",
      remedy: "Apply the pose as the rest pose, export the mesh and the rig together, and recompile.",
    },
  },
  judge: judgeBind,
});

/** The judgement of {@link rigBind}. */
export function judgeBind(measurements: RigMeasurements): Verdict {
  return {
    findings: bonesPastLimit(measurements, "bindError").worst.map(({ values }) => report("bind-mismatch", values)),
  };
}
