import { report, type Verdict } from "@modmend/rule";
import { LIMITS } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { defineRigRule } from "./rig-rule.js";

/** Reports a model that was exported with the wrong axes. */
export const rigFacing = /* @__PURE__ */ defineRigRule({
  id: "rig/facing",
  summary: "Reports a mesh that is turned against its rig, and a rig that does not stand as the game's does.",
  symptom: "model",
  compares: true,
  codes: {
    "mesh-turned": {
      severity: "error",
      message: "The mesh is turned {found} degrees about {axis} against its own rig; the limit is {limit}.",
      remedy: "Apply the rotation of the mesh and the armature, and export both with the same axes.",
    },
    "rig-turned": {
      severity: "error",
      message:
        "The rig is turned {found} degrees about {axis} from the way that the game's stands; the limit is {limit}.",
      remedy: "Export with X forward and Z up.",
    },
  },
  judge: judgeFacing,
});

/** The judgement of {@link rigFacing}. A mirror image has no one facing, so that is left to `rig/mirror`. */
export function judgeFacing({ meshFit, rigFit }: RigMeasurements): Verdict {
  const limit = LIMITS.turnDegrees;
  return {
    findings: Object.entries({ mesh: meshFit, rig: rigFit }).flatMap(([place, fit]) =>
      fit && !fit.mirrored && fit.degrees > limit
        ? report(`${place}-turned`, { place, found: Math.round(fit.degrees), axis: fit.axis, limit })
        : [],
    ),
  };
}
