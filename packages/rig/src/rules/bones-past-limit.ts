import { type BoneMeasure, type BoneScore, scoreBones } from "../measure/bone-scores.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { rounded, worstOf } from "./wording.js";

/** The worst bones that are past the limit on one measure, each with the values of its finding, and how many are. */
export function bonesPastLimit(measurements: RigMeasurements, measure: BoneMeasure) {
  const all = scoreBones(measurements).filter((bone) => bone[measure] > bone.limits[measure]);
  const withValues = (bone: BoneScore) => ({
    ...bone,
    values: { bone: bone.name, found: rounded(bone[measure]), limit: rounded(bone.limits[measure]), count: all.length },
  });
  return { count: all.length, worst: worstOf(all, (bone) => bone[measure]).map(withValues) };
}
