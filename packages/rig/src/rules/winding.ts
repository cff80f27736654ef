import type { Verdict } from "@modmend/rule";
import type { RigMeasurements } from "../measure/measurements.js";
import { isInsideOut } from "../measure/shell-faults.js";
import { defineRigRule } from "./rig-rule.js";
import { shellFindings } from "./shell-findings.js";
import { rounded } from "./wording.js";

const MESSAGE =
  "A closed shell of {triangles} triangles in {place} is inside out: its volume is {found}. " +
  "So are {count} of {scored} closed shells, with {share} of their surface; {open} open shells were not scored.";

/** Reports closed shells whose faces point inwards, and so are seen from behind or not at all. */
export const rigWinding = /* @__PURE__ */ defineRigRule({
  id: "rig/winding",
  summary: "Reports each welded, closed shell whose signed volume is negative.",
  symptom: "model",
  compares: false,
  codes: {
    "inside-out": {
      severity: "error",
      message: MESSAGE,
      remedy: "Apply any negative scale, recalculate the faces to point outwards, and recompile.",
    },
    "shell-inside-out": { message: MESSAGE, remedy: "Flip its faces, unless it is a cavity that is seen from within." },
  },
  judge: judgeWinding,
});

/** The judgement of {@link rigWinding}. */
export function judgeWinding({ shells, reference, counts, bones }: RigMeasurements): Verdict {
  const findings = shellFindings({
    faulty: shells.filter(isInsideOut),
    scored: shells.filter(({ closed }) => closed),
    inGame: reference?.faultyArea.inverted,
    // A sky or a room has no rig, and is meant to be seen from within.
    codes: { widespread: bones.length > 1 ? "inside-out" : "shell-inside-out", local: "shell-inside-out" },
    valuesOf: ({ volume }) => ({ found: rounded(volume), expected: "above 0", open: counts.openShells }),
  });
  return counts.closedShells > 0 ? { findings } : { skips: ["a closed shell"] };
}
