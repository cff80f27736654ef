import { report, type Verdict } from "@modmend/rule";
import type { RigMeasurements } from "../measure/measurements.js";
import { defineRigRule } from "./rig-rule.js";

/** Reports a model whose left and right are exchanged. A symmetric one looks right until it moves. */
export const rigMirror = /* @__PURE__ */ defineRigRule({
  id: "rig/mirror",
  summary: "Reports a mesh that is the mirror image of its rig, and a rig that is the mirror image of the game's.",
  symptom: "animations",
  compares: true,
  codes: {
    "mesh-mirrored": {
      severity: "error",
      message: "The mesh is a mirror image of its rig: the bones of each side move the other side's surface.",
      remedy: "Remove the negative scale from the mesh, or exchange its _L and _R vertex groups.",
    },
    "rig-mirrored": {
      severity: "error",
      message: "The rig is a mirror image of the game's: its _L bones are on the hero's right.",
      remedy: "Export right-handed with no negative scale, or exchange the _L and _R names.",
    },
  },
  judge: judgeMirror,
});

/** The judgement of {@link rigMirror}. */
export function judgeMirror({ meshFit, rigFit }: RigMeasurements): Verdict {
  const fits = Object.entries({ mesh: meshFit, rig: rigFit });
  return { findings: fits.flatMap(([place, fit]) => (fit?.mirrored ? report(`${place}-mirrored`, { place }) : [])) };
}
