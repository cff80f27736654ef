import type { Hierarchy, Joint } from "@modmend/pose";
import { ancestorsOf } from "@modmend/pose";
import { distance } from "@modmend/pose/internal";
import { nearestNames, type Report, report, type Verdict } from "@modmend/rule";
import { LIMITS } from "../limits.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { isBodyBone, ROOT_BONE } from "../skin/bones.js";
import { hierarchyOf } from "../skin/read-skin.js";
import { sumOf } from "../skin/surface.js";
import { defineRigRule } from "./rig-rule.js";
import { percent, placeOf, rounded, worstOf } from "./wording.js";

/** As a share of the rig's size, how close a bone must be to a missing one of the game's to be that bone under another name. */
const SAME_PLACE = 1 / 20;

/** Reports vertices that will not follow the hero's animation. */
export const rigWeights = /* @__PURE__ */ defineRigRule({
  id: "rig/weights",
  summary: "Reports vertices with no weights, wrong sums, too many bones, or bones that are missing or never move.",
  symptom: "animations",
  compares: true,
  codes: {
    unweighted: {
      severity: "error",
      message: "{count} vertices have no weights, the first in {place}. They will not follow the body.",
      remedy: "Weight them to a bone, and recompile.",
    },
    "weight-sum": {
      severity: "error",
      message: "The weights of {count} vertices do not add up to {expected}. The first, in {place}, has {found}.",
      remedy: "Normalise all weights, and recompile.",
    },
    "too-many-influences": {
      message:
        "{count} vertices follow more bones than their mesh's {expected}. The first, in {place}, follows {found}.",
      remedy: "Limit the weights to {expected} a vertex, normalise them, and recompile.",
    },
    "unknown-bone": {
      severity: "error",
      message: "{count} vertices are weighted to bone {bone}, which the rig does not have. The first is in {place}.",
      remedy: "Weight them to a bone of the rig, and recompile.",
    },
    "renamed-bone": {
      severity: "error",
      message: "Bone {bone} stands where the game has {expected}. Animation finds bones by name, so it will not move.",
      remedy: "Rename it to {expected}, and recompile.",
    },
    "undriven-bone": {
      message: "Bone {bone} holds {found} of the surface, and no animation drives it or any limb above it.",
      remedy: "Parent it to a bone that the game animates, unless it is meant to stand still.",
    },
    "foreign-rig": {
      severity: "error",
      message: "{found} of the surface is on bones that the game does not animate, such as {bone}.",
      remedy: "Bind the mesh to the hero's own bones, under their own names.",
    },
    "single-bone": {
      severity: "error",
      message:
        "{found} of the surface is on bone {bone}; a hero has under {limit} on any one. It will move as one block.",
      remedy: "Transfer the weights from the hero's own mesh, and recompile.",
    },
  },
  judge: judgeWeights,
});

/** The judgement of {@link rigWeights}. */
export function judgeWeights(measurements: RigMeasurements): Verdict {
  const hierarchy = hierarchyOf(measurements.bones, undefined);
  const findings = [vertexFaults, renamedBones, undrivenBones, singleBone];
  return { findings: findings.flatMap((find) => find(measurements, hierarchy)) };
}

function vertexFaults({ weightFaults, bones, reference }: RigMeasurements): Report[] {
  const kinds = [...new Set(weightFaults.map(({ kind }) => kind))];
  const worst = kinds.flatMap((kind) =>
    worstOf(
      weightFaults.filter((fault) => fault.kind === kind),
      ({ vertices }) => vertices,
    ),
  );
  return worst.map((fault) => {
    const { kind, bone, vertices: count, found, expected } = fault;
    const detail =
      bone === undefined
        ? { found: rounded(found), expected }
        : {
            bone,
            nearest: nearestNames(
              bone,
              bones.map(({ name }) => name),
            ),
          };
    return report(kind, { ...detail, count, place: placeOf(fault), harmless: reference?.weightFaults.includes(kind) });
  });
}

function renamedBones({ reference, shapes, size }: RigMeasurements, hierarchy: Hierarchy): Report[] {
  if (!reference) return [];
  const game = hierarchyOf(reference.bones, undefined);
  const missing = game.joints.filter(
    ({ name, index }) => reference.bones[index]?.role === "animated" && !hierarchy.getIgnoringCase(name),
  );
  const strangers = hierarchy.joints.filter(({ name, index }) => shapes[index]?.share && !game.getIgnoringCase(name));
  const parentName = ({ parent }: Joint) => parent?.name.toLowerCase();
  const renamed = strangers.flatMap((joint) => {
    const inPlace = missing.filter(
      (each) =>
        parentName(each) === parentName(joint) &&
        distance(each.world.position, joint.world.position) <= SAME_PLACE * size,
    );
    const [expected = inPlace.find(isBodyBone)?.name] = nearestNames(
      joint.name,
      inPlace.map(({ name }) => name),
    );
    return expected ? { bone: joint.name, expected, share: shapes[joint.index]?.share ?? 0 } : [];
  });
  return worstOf(renamed, ({ share }) => share).map(({ bone, expected }) =>
    report("renamed-bone", { bone, expected, nearest: [expected] }),
  );
}

function undrivenBones(
  { bones, shapes, drivenNames, reference, isHero }: RigMeasurements,
  hierarchy: Hierarchy,
): Report[] {
  // A prop needs no animated bones, unless the model that it replaces has them.
  if (!isHero && !reference?.bones.some(isBodyBone)) return [];
  const weightedInGame = reference?.bones.filter(({ share }) => share > 0).map(({ name }) => name) ?? [];
  const driven = new Set(drivenNames.map((name) => name.toLowerCase()));
  const accepted = new Set([...weightedInGame, ROOT_BONE].map((name) => name.toLowerCase()));
  const moves = ({ name, index }: Joint) =>
    bones[index]?.role === "simulated" || (driven.has(name.toLowerCase()) && name !== ROOT_BONE);
  const undriven = hierarchy.joints
    .map((joint) => ({ joint, share: shapes[joint.index]?.share ?? 0 }))
    .filter(
      ({ joint, share }) =>
        share > 0 && !accepted.has(joint.name.toLowerCase()) && ![joint, ...ancestorsOf(joint)].some(moves),
    );
  const worst = worstOf(undriven, ({ share }) => share);
  const total = sumOf(undriven.map(({ share }) => share));
  if (total > LIMITS.undrivenShare)
    return [report("foreign-rig", { bone: worst[0]?.joint.name, found: percent(total) })];
  return worst.map(({ joint, share }) =>
    report("undriven-bone", {
      bone: joint.name,
      found: percent(share),
      nearest: nearestNames(joint.name, drivenNames),
    }),
  );
}

function singleBone({ bones, shapes, reference, isHero }: RigMeasurements): Report[] {
  const spreadOut = reference
    ? reference.bones.some(isBodyBone) && reference.bones.every(({ share }) => share <= LIMITS.singleBoneShare)
    : isHero;
  const index = shapes.findIndex(({ share }) => share > LIMITS.singleBoneShare);
  const shape = shapes[index];
  if (!spreadOut || !shape) return [];
  return [
    report("single-bone", {
      bone: bones[index]?.name,
      found: percent(shape.share),
      limit: percent(LIMITS.singleBoneShare),
    }),
  ];
}
