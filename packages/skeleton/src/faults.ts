import type { HierarchyFault, Transform } from "@modmend/pose";
import { findHierarchyFaults, hasValidRotation } from "@modmend/pose";
import { isFiniteTransform, MAX_QUAT_NORM_ERROR, quatNorm } from "@modmend/pose/internal";
import type { SkeletonBone } from "@modmend/resource/skeleton";
import { describeReport, type Report, type ReportValues, type RuleMetadata, report } from "@modmend/rule";
import type { MaskSummary, SkeletonSummary } from "./summary.js";

const remedy = "Correct the skeleton and recompile it.";
const rejected = { remedy, severity: "error", symptom: "crashRisk" } as const;

const CODES = {
  "pose-dimensions": { message: "The reference pose has the wrong size: {reason}.", ...rejected },
  "length-mismatch": { message: "Two lists that must be equally long are not: {reason}.", ...rejected },
  "parent-out-of-range": { message: "Bone {bone} has parent {found}; it must be {expected}.", ...rejected },
  "parent-cycle": {
    message: "Bone {bone} is its own ancestor ({found}); its parents must end at a root.",
    ...rejected,
  },
  "duplicate-name": {
    message: "Bone {bone} is listed at positions {found}; a name may appear once, ignoring case.",
    ...rejected,
  },
  "lod-count-out-of-range": {
    message: "It samples {found} bones at low detail; the count must be {expected}.",
    ...rejected,
  },
  "pose-not-finite": {
    message: "Bone {bone} has {found} in its {space} pose; every number must be finite.",
    ...rejected,
  },
  "rotation-invalid": {
    message: "Bone {bone} has a {space} rotation of norm {found}; it must be within {limit} of 1.",
    remedy,
  },
  "weight-not-finite": { message: "Mask {mask} gives bone {bone} the weight {found}; it must be finite.", remedy },
} as const;

export const STRUCTURE_CHECK: RuleMetadata = {
  id: "skeleton/structure",
  revision: 1,
  phase: "skeletons",
  summary: "Reports parents out of range, cycles, duplicate bone names and malformed poses in an animation skeleton.",
  symptom: "animations",
  unreadableSymptom: "crashRisk",
  repairs: false,
  extensions: ["vnmskel_c"],
  codes: CODES,
};

/** Everything that is wrong with a skeleton in itself. */
export function findSkeletonFaults({ bones, lowLodCount, masks }: SkeletonSummary): Report[] {
  const lodCountFits = lowLodCount >= 0 && lowLodCount <= bones.length;
  return [
    ...findHierarchyFaults(bones).map((fault) => hierarchyFault(fault, bones.length)),
    ...(lodCountFits
      ? []
      : [report("lod-count-out-of-range", { found: lowLodCount, expected: `0 to ${bones.length}` })]),
    ...bones.flatMap(
      (bone) => poseFault(bone, "local", bone.local) ?? poseFault(bone, "model-space", bone.world) ?? [],
    ),
    ...masks.flatMap(weightFaults),
  ];
}

export function hierarchyFault(fault: HierarchyFault, count: number): Report {
  const { kind, bone } = fault;
  switch (kind) {
    case "parent-out-of-range":
      return report(kind, { bone, found: fault.parent, expected: `-1 to ${count - 1}` });
    case "parent-cycle":
      return report(kind, {
        bone,
        found: [...fault.cycle.slice(0, 8), ...(fault.cycle.length > 8 ? ["…"] : []), bone].join(" > "),
      });
    case "duplicate-name":
      return report(kind, { bone, found: `${fault.first} and ${fault.index}` });
  }
}

export function firstNonFinite({ position, rotation, scale }: Transform): number | undefined {
  return [...position, ...rotation, scale].find((value) => !Number.isFinite(value));
}

function poseFault({ name: bone }: SkeletonBone, space: string, pose: Transform): Report | undefined {
  if (!isFiniteTransform(pose)) return report("pose-not-finite", { bone, space, found: firstNonFinite(pose) });
  if (hasValidRotation(pose)) return undefined;
  return report("rotation-invalid", { bone, space, found: quatNorm(pose.rotation), limit: MAX_QUAT_NORM_ERROR });
}

function weightFaults({ id, weights }: MaskSummary): Report[] {
  const fault = weights.find(({ weight }) => !Number.isFinite(weight));
  return fault ? [report("weight-not-finite", { mask: id, bone: fault.bone, found: fault.weight })] : [];
}

/** The values of a refusal that quotes a fault, as `{fault}`. */
export function faultValues(fault: Report): ReportValues {
  return { ...fault.values, fault: describeReport(STRUCTURE_CHECK, fault).message };
}
