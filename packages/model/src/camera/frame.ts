import type { Quat } from "@modmend/pose";
import { angleBetween, describeExcess, IDENTITY, poseExcess } from "@modmend/pose";
import { largestDifference, multiplyQuats } from "@modmend/pose/internal";
import { type Attachment, type Mesh, type Model, moveInfluence, withAttachments } from "@modmend/resource/model";
import type { Proof, Refusal, Verdict } from "@modmend/rule";
import { nothingToDo, refuse, repair, report } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { objectToExternal } from "../rig/editable.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import { findPoint, isFiniteInfluence, PIVOTS, pointsNamed, sameName } from "./points.js";

const ROOT = "root_motion";
/** The pivots' rotation before the update. It cancelled the root's bind rotation, which animation now replaces. */
const OLD_FRAME: Quat = [-0.5, -0.5, -0.5, 0.5];
const INTO_CURRENT_FRAME: Quat = [0.5, 0.5, 0.5, 0.5];
const MAX_FRAME_ERROR_RADIANS = 0.0002;
/** Exporters leave a root up to about 0.057 degrees off. Its position may be anywhere. */
const SAME_ROOT_AXES = { angle: 0.001, scale: 0.001 };
const MAX_ROUNDING_ERROR = 1e-6;

export type Frame = "old" | "current" | "unrecognised" | "absent";

/** Only the pivots tell the frame. Any other point may be turned any way. */
export function frameOf(pivot: Attachment | undefined): Frame {
  if (!pivot) return "absent";
  const [first] = pivot.influences;
  if (!first || !sameName(first.bone, ROOT)) return "unrecognised";
  if (angleBetween(first.rotation, OLD_FRAME) <= MAX_FRAME_ERROR_RADIANS) return "old";
  return angleBetween(first.rotation, IDENTITY.rotation) <= MAX_FRAME_ERROR_RADIANS ? "current" : "unrecognised";
}

function pivotFrames({ name: mesh, attachments }: Mesh) {
  return PIVOTS.flatMap((pivot) => {
    const copies = pointsNamed(attachments, pivot);
    return (copies.length > 0 ? copies.map(frameOf) : [frameOf(undefined)]).map((found) => ({ mesh, pivot, found }));
  });
}

function hasOldFrame({ mod, game }: ModelPair): boolean {
  const gameIsCurrent = PIVOTS.every((pivot) => frameOf(findPoint(game, pivot)) === "current");
  return gameIsCurrent && mod.meshes.flatMap(pivotFrames).some(({ found }) => found === "old");
}

function objectToMixedPivots({ meshes }: Model): Refusal | undefined {
  const carrying = meshes.map(pivotFrames).filter((frames) => frames.some(({ found }) => found !== "absent"));
  const odd = carrying.flat().find(({ found }) => found !== "old");
  return odd && refuse("mixed-pivots", { ...odd, place: odd.pivot, expected: "old" });
}

function objectToRoots({ mod, game }: ModelPair): Refusal | undefined {
  const [authored, current] = [mod, game].map(({ rig }) => {
    const [root, ...repeats] = rig.filter(({ name }) => sameName(name, ROOT));
    return root?.parent === -1 && repeats.length === 0 ? root : undefined;
  });
  if (!authored || !current)
    return refuse("root-unusable", { bone: ROOT, owner: authored ? "The game's rig" : "The mod's rig" });
  const excess = poseExcess(authored.local, current.local, SAME_ROOT_AXES);
  return excess && refuse("root-axes-differ", { ...excess, bone: ROOT, difference: describeExcess(excess) });
}

function isStoredAsFloats({ node }: Attachment): boolean {
  return ["m_vInfluenceOffsets", "m_vInfluenceRotations"].every((key) => {
    const numbers = node.getIn(["value", key, 0]);
    return numbers?.kind === "array" && numbers.items().every(({ kind }) => kind === "float");
  });
}

function migratePoint(point: Attachment): Proof<{ point: Attachment }> {
  const influence = point.influences.find(({ bone }) => sameName(bone, ROOT));
  if (!influence) return proven({ point });
  const place = point.name;
  if (point.influenceCount !== 1 || influence.rootRelative) return refuse("blended-root-point", { place, bone: ROOT });
  if (!isStoredAsFloats(point) || !isFiniteInfluence(influence)) return refuse("point-encoding", { place });
  // The change of basis only swaps axes, so the offset needs no arithmetic.
  const [left, up, forward] = influence.offset;
  const intended = {
    offset: [forward, left, up] as const,
    rotation: multiplyQuats(INTO_CURRENT_FRAME, influence.rotation),
  };
  const moved = moveInfluence(point, 0, intended);
  const stored = moved.influences.flatMap(({ offset, rotation }) => [...offset, ...rotation]);
  const found = largestDifference(stored, [...intended.offset, ...intended.rotation]);
  return found <= MAX_ROUNDING_ERROR
    ? proven({ point: moved })
    : refuse("point-not-preserved", { place, found, limit: MAX_ROUNDING_ERROR });
}

function migrate(pair: ModelPair): Verdict {
  const { mod } = pair;
  const obstacle = objectToMixedPivots(mod) ?? objectToRoots(pair) ?? objectToExternal(mod.external.meshes);
  if (obstacle) return obstacle;
  let draft = mod.resource;
  const migrated = new Set<string>();
  const results = new Map<Attachment, Proof<{ point: Attachment }>>();
  for (const mesh of mod.meshes) {
    const points: Attachment[] = [];
    for (const authored of mesh.attachments) {
      const result = results.get(authored) ?? migratePoint(authored);
      results.set(authored, result);
      if (result.refused) return result;
      if (result.point !== authored) migrated.add(authored.name);
      points.push(result.point);
    }
    if (points.some((point, at) => point !== mesh.attachments[at])) draft = withAttachments(draft, mesh, points);
  }
  return repair(draft, {
    message: "Turns the model's camera and aim points to the axes that the game now uses.",
    proof: { points: migrated.size, meshes: mod.meshes.length },
  });
}

/**
 * Carries every point on `root_motion` from the old attachment frame into the current one, from the mod's own offsets
 * and rotations. Other points, inactive slots, the rig and the geometry stay as they are.
 */
export function judgeCameraFrame(pair: ModelPair): Verdict {
  if (!hasOldFrame(pair)) return nothingToDo;
  const verdict = migrate(pair);
  return verdict.refusals ? asInfoIf({ ...verdict, findings: [report("old-camera-frame")] }, pair.prop) : verdict;
}

export const frameStep: Step = { isNeeded: hasOldFrame, gather: async (_, { pair }) => pair, judge: judgeCameraFrame };
