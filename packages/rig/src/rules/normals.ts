import type { Verdict } from "@modmend/rule";
import { LIMITS } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { hasOpposedNormals } from "../measure/shell-faults.js";
import { defineRigRule } from "./rig-rule.js";
import { shellFindings } from "./shell-findings.js";
import { percent } from "./wording.js";

const MESSAGE =
  "In a shell of {triangles} triangles in {place}, the normals of {corners} corners point against the winding: " +
  "{found} by area, and the limit is {limit}. That holds for {count} of {scored} shells, with {share} of the surface.";

/** Reports shells that will be lit from the wrong side. */
export const rigNormals = /* @__PURE__ */ defineRigRule({
  id: "rig/normals",
  summary: "Reports each shell whose stored normals point against the winding of its triangles.",
  symptom: "appearance",
  compares: false,
  codes: {
    "normals-opposed": {
      severity: "error",
      message: MESSAGE,
      remedy: "Clear the custom normals, recalculate the faces to point outwards, and recompile.",
    },
    "shell-normals-opposed": { message: MESSAGE, remedy: "Reset its normals, unless they are shaped on purpose." },
  },
  judge: judgeNormals,
});

/** The judgement of {@link rigNormals}. */
export function judgeNormals({ shells, reference }: RigMeasurements): Verdict {
  const limit = percent(LIMITS.opposedNormals);
  const findings = shellFindings({
    faulty: shells.filter(hasOpposedNormals),
    scored: shells,
    inGame: reference?.faultyArea.opposed,
    codes: { widespread: "normals-opposed", local: "shell-normals-opposed" },
    valuesOf: (shell) => ({ found: percent(shell.opposedShare), corners: shell.opposedCorners, limit }),
  });
  return shells.length > 0 ? { findings } : { skips: ["an embedded mesh"] };
}
