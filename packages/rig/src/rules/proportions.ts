import { type Report, report, type Verdict } from "@modmend/rule";
import { LIMITS, REFERENCE_MARGIN } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { isBodyBone } from "../skin/bones.js";
import { bonesPastLimit } from "./bones-past-limit.js";
import { judgeFacing } from "./facing.js";
import { judgeMirror } from "./mirror.js";
import { defineRigRule } from "./rig-rule.js";
import { judgeScale } from "./scale.js";
import { rounded } from "./wording.js";

/** A hat or a cape puts one or two bones off centre. With this share of the body's bones, the mesh misses its rig. */
const MOST_OF_THE_BODY = 1 / 3;

/** Reports bones that lie outside the surface that they move, and a body that has been flattened. */
export const rigProportions = /* @__PURE__ */ defineRigRule({
  id: "rig/proportions",
  summary: "Reports body bones that are far from the weighted centre of their vertices, and collapsed depth.",
  symptom: "model",
  compares: false,
  codes: {
    "bone-off-centre": {
      message: "The surface of {bone} is centred {found} bone lengths away from it; the limit is {limit}.",
      remedy: "Unless that is a hat, a cape or the like, move the mesh onto the bone or weight it to a nearer one.",
    },
    "mesh-off-rig": {
      severity: "error",
      message: "{count} bones lie outside their surface. {bone} is {found} bone lengths from it; the limit is {limit}.",
      remedy: "Line the mesh up with the rig in its rest pose, apply its location, and bind it again.",
    },
    "collapsed-depth": {
      severity: "error",
      message: "The body is only {found} times as thick in one direction as in another; the limit is {limit}.",
      remedy: "Look for a scale near zero on one axis of the mesh or of its export.",
    },
  },
  judge: judgeProportions,
});

/** The judgement of {@link rigProportions}. */
export function judgeProportions(measurements: RigMeasurements): Verdict {
  const { depth, reference } = measurements;
  const limit = Math.min(LIMITS.depth, (reference?.depth ?? 1) / REFERENCE_MARGIN);
  const values = { place: "mesh", found: rounded(depth ?? 1), limit: rounded(limit) };
  return {
    findings: [...offCentre(measurements), ...((depth ?? 1) < limit ? [report("collapsed-depth", values)] : [])],
  };
}

function offCentre(measurements: RigMeasurements): Report[] {
  const causes = [judgeScale, judgeFacing, judgeMirror].flatMap((judge) => judge(measurements).findings ?? []);
  // A mesh that is resized, turned or mirrored is off every bone, and that finding says why.
  if (causes.some(({ values }) => values.place === "mesh")) return [];
  const { count, worst } = bonesPastLimit(measurements, "offset");
  const body = measurements.bones.filter((bone, index) => isBodyBone(bone) && measurements.shapes[index]?.share);
  if (count > 2 && count > MOST_OF_THE_BODY * body.length) return [report("mesh-off-rig", worst[0]?.values)];
  return worst.map(({ values }) => report("bone-off-centre", values));
}
