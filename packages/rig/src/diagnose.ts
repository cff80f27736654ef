import type { Finding } from "@modmend/plan";
import type { Resource } from "@modmend/resource";
import { describeReport } from "@modmend/rule";
import { type BoneScore, scoreBones } from "./measure/bone-scores.js";
import { measureRig, type RigOptions } from "./measure/measure-rig.js";
import type { RigCounts, RigMeasurements } from "./measure/measurements.js";
import { hasOpposedNormals, isInsideOut } from "./measure/shell-faults.js";
import { rigRules } from "./rules/all.js";

/** What a model's diagnosis found. It is a filter before a test in the game, and no substitute for one. */
export interface RigDiagnosis {
  /** `defect` when any finding is an error; otherwise `notMeasurable` when the model could not be posed. */
  verdict: "pass" | "defect" | "notMeasurable";
  /** Why the model could not be posed, as a sentence. */
  reason: string | undefined;
  /** The findings of every `rig/*` rule. */
  findings: Omit<Finding, "mod" | "resource">[];
  /** The checks that could not be made in full, and what each needs. */
  skipped: { rule: string; needs: string }[];
  /** The model's counts. */
  counts: RigCounts;
  /** Those of the reference, when there is one. */
  referenceCounts: RigCounts | undefined;
  /** What the model was posed by: the poses that were scored, and those that even the control did not survive. */
  poses: { source: RigMeasurements["poseSource"]; scored: string[]; rejected: string[] };
  /** The figures of each bone, in the rig's order. */
  bones: BoneScore[];
  /** From 0 for a sound vertex to 1 for one past a limit, in the order of {@link previewModel}'s vertices. */
  vertexScores: Float32Array;
}

const REASONS = {
  "no-mesh": "The model has no embedded mesh.",
  "no-motion": "No part of the mesh is weighted to a bone that animation moves.",
  "control-failed": "Even plain capsules on the same bones come apart in these poses, so they prove nothing.",
};

/**
 * Checks a `.vmdl_c`'s weights, bind pose, deformation and geometry with every `rig/*` rule. Without a `reference`, a
 * fault that shows only under the game's own rig cannot be seen, and `skipped` says so.
 *
 * Throws a `FormatError` when a file is damaged, or past {@link RIG_LIMITS}.
 */
export function diagnoseRig(model: Resource, options: RigOptions = {}): RigDiagnosis {
  const measurements = measureRig(model, options);
  const { counts, reference, deformation, poseSource } = measurements;
  const evidence = { ...measurements, referenceNeeds: reference ? undefined : "the model that it replaces" };
  const verdicts = rigRules.map((rule) => ({ rule, ...rule.judge(evidence) }));
  const findings = verdicts.flatMap(({ rule, findings = [] }) => findings.map((each) => describeReport(rule, each)));
  const obstacle = counts.vertices === 0 ? "no-mesh" : deformation.obstacle;
  const bones = scoreBones(measurements);
  return {
    verdict: findings.some(({ severity }) => severity === "error") ? "defect" : obstacle ? "notMeasurable" : "pass",
    reason: obstacle && REASONS[obstacle],
    findings,
    skipped: verdicts.flatMap(({ rule, skips = [] }) => skips.map((needs) => ({ rule: rule.id, needs }))),
    counts,
    referenceCounts: reference?.counts,
    poses: { source: poseSource, scored: deformation.poses, rejected: deformation.rejectedPoses },
    bones,
    vertexScores: scoreVertices(measurements, bones),
  };
}

function scoreVertices({ vertices, shells, deformation }: RigMeasurements, bones: readonly BoneScore[]): Float32Array {
  const faultyShells = shells.map((shell) => isInsideOut(shell) || hasOpposedNormals(shell));
  const faultyBones = bones.map((bone) =>
    (["bindError", "offset", "silhouette"] as const).some((key) => bone[key] > bone.limits[key]),
  );
  return deformation.vertexStretch.map((stretch, vertex) => {
    const bone = vertices.bone[vertex] ?? -1;
    if (vertices.faultyWeights[vertex] || faultyShells[vertices.shell[vertex] ?? -1] || faultyBones[bone]) return 1;
    return Math.min(1, Math.max(0, stretch - 1) / ((bones[bone]?.limits.stretch ?? Infinity) - 1));
  });
}
