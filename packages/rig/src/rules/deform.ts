import { report, type Verdict } from "@modmend/rule";
import { LIMITS } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { bonesPastLimit } from "./bones-past-limit.js";
import { defineRigRule } from "./rig-rule.js";

const STRETCH = 'In the pose "{pose}", an edge on {bone} grows to {found} times its length; the limit is {limit}.';

/** Skins the mesh as the game will, and reports where it comes apart. */
export const rigDeform = /* @__PURE__ */ defineRigRule({
  id: "rig/deform",
  summary: "Poses the model with the game's clips or built test poses, and reports edge stretch and silhouette change.",
  symptom: "animations",
  compares: true,
  codes: {
    stretched: { message: STRETCH, remedy: "Smooth the weights between this bone and its neighbours." },
    torn: {
      severity: "error",
      message: STRETCH,
      remedy: "Look for stray weights from a distant bone, and for a bone that is not where the hero's is.",
    },
    "silhouette-changed": {
      severity: "error",
      message:
        'In the pose "{pose}", the surface of {bone} leaves it by {found} times its girth; the limit is {limit}.',
      remedy: "Keep the hero's own bone axes: turn off automatic bone orientation when importing and exporting.",
    },
    "control-failed": {
      severity: "info",
      message: "Deformation is not measurable: even plain capsules on the same bones come apart in {found} poses.",
      remedy: "Check that the clips and the skeleton belong to this hero.",
    },
  },
  judge: judgeDeform,
});

/** The judgement of {@link rigDeform}. */
export function judgeDeform(measurements: RigMeasurements): Verdict {
  const { deformation, isHero } = measurements;
  if (deformation.obstacle === "no-motion") return { skips: ["a mesh that is weighted to animated bones"] };
  if (deformation.obstacle === "control-failed") {
    const findings = [report("control-failed", { found: deformation.rejectedPoses.length })];
    return { findings, skips: ["poses that a control of capsules survives"] };
  }
  // The bends that are built for other rigs than a hero's may be ones that the model never makes.
  const harmless = !isHero && measurements.poseSource === "testPoses";
  const stretched = bonesPastLimit(measurements, "stretch").worst.map(({ values, index, stretch, limits }) => {
    const code = stretch > (limits.stretch * LIMITS.tear) / LIMITS.stretch ? "torn" : "stretched";
    return report(code, { ...values, harmless, pose: deformation.stretch[index]?.pose });
  });
  const displaced = bonesPastLimit(measurements, "silhouette").worst.map(({ values, index }) =>
    report("silhouette-changed", { ...values, pose: deformation.silhouette[index]?.pose }),
  );
  return { findings: [...displaced, ...stretched] };
}
