import { describeExcess, poseExcess } from "@modmend/pose";
import { largestDifference } from "@modmend/pose/internal";
import { type Attachment, type Mesh, type Model, moveInfluence, withAttachments } from "@modmend/resource/model";
import type { Proof, Refusal, Verdict } from "@modmend/rule";
import { refuse, repair, report } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { objectToExternal } from "../rig/editable.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import { type CameraEvidence, gatherCameraEvidence } from "./camera-rig.js";
import {
  type Frame,
  findPointFrames,
  frameOfModel,
  frameOfPivot,
  intoCurrentFrame,
  ROOT,
  rootInfluence,
} from "./point-frames.js";
import { findPoint, isFiniteInfluence, isPortrait, PIVOTS, pointsNamed, sameName } from "./points.js";

/** Exporters leave a root up to about 0.057 degrees off. Its position may be anywhere. */
const SAME_ROOT_AXES = { angle: 0.001, scale: 0.001 };
const MAX_ROUNDING_ERROR = 1e-6;

/** The mod's points on the root, sorted by what is to become of them. */
interface SortedPoints {
  readonly old: ReadonlySet<Attachment>;
  /** Those that may be in either frame, and stay as they are. */
  readonly unknown: readonly string[];
}

/** A point that does not tell its own frame goes with the others, as long as they all agree. */
function sortPoints(pair: ModelPair): SortedPoints {
  const frames = frameOfModel(pair.game) === "current" ? [...findPointFrames(pair)] : [];
  const having = (frame: Frame) => frames.flatMap(([point, it]) => (it === frame ? point : []));
  const [old, current] = [having("old"), having("current")];
  if (old.length > 0 && current.length === 0) return { old: new Set(frames.map(([point]) => point)), unknown: [] };
  // On the game's root axes, pivots that are turned some other way are the author's own camera.
  const hasOwnCamera = () => PIVOTS.some((pivot) => findPoint(pair.mod, pivot)) && !objectToRoots(pair);
  const isSettled = old.length === 0 && (current.length > 0 || hasOwnCamera());
  const unknown = isSettled ? [] : having("unrecognised").map(({ name }) => name);
  return { old: new Set(old), unknown: [...new Set(unknown)].filter((name) => !isPortrait(name)) };
}

function pivotFrames({ name: mesh, attachments }: Mesh) {
  return PIVOTS.flatMap((pivot) => {
    const copies = pointsNamed(attachments, pivot);
    return (copies.length > 0 ? copies.map(frameOfPivot) : ["absent"]).map((found) => ({ mesh, pivot, found }));
  });
}

/** The pivots must all be old, all be current, or all be absent. */
function objectToMixedPivots({ meshes }: Model): Refusal | undefined {
  const carrying = meshes.map(pivotFrames).filter((frames) => frames.some(({ found }) => found !== "absent"));
  if (carrying.flat().every(({ found }) => found === "current")) return undefined;
  const odd = carrying.flat().find(({ found }) => found !== "old");
  return odd && refuse("mixed-pivots", { ...odd, place: odd.pivot, expected: "old" });
}

function objectToRoots({ mod, game, migration }: CameraEvidence): Refusal | undefined {
  const [authored, current] = [mod, game].map(({ rig }) => {
    const [root, ...repeats] = rig.filter(({ name }) => sameName(name, ROOT));
    return root?.parent === -1 && repeats.length === 0 ? root : undefined;
  });
  if (!authored || !current)
    return refuse("root-unusable", { bone: ROOT, owner: authored ? "The game's rig" : "The mod's rig" });
  // A rebase has proved that the figure takes the game's size, whatever the scale of its root.
  const { angle } = SAME_ROOT_AXES;
  const excess = poseExcess(authored.local, current.local, migration?.kind === "rebase" ? { angle } : SAME_ROOT_AXES);
  return excess && refuse("root-axes-differ", { ...excess, bone: ROOT, difference: describeExcess(excess) });
}

function isStoredAsFloats({ node }: Attachment): boolean {
  return ["m_vInfluenceOffsets", "m_vInfluenceRotations"].every((key) => {
    const numbers = node.getIn(["value", key, 0]);
    return numbers?.kind === "array" && numbers.items().every(({ kind }) => kind === "float");
  });
}

function migratePoint(point: Attachment): Proof<{ point: Attachment }> {
  const influence = rootInfluence(point);
  if (!influence) return proven({ point });
  const place = point.name;
  if (point.influenceCount !== 1 || influence.rootRelative) return refuse("blended-root-point", { place, bone: ROOT });
  if (!isStoredAsFloats(point) || !isFiniteInfluence(influence)) return refuse("point-encoding", { place });
  const intended = intoCurrentFrame(influence);
  const moved = moveInfluence(point, 0, intended);
  const stored = moved.influences.flatMap(({ offset, rotation }) => [...offset, ...rotation]);
  const found = largestDifference(stored, [...intended.offset, ...intended.rotation]);
  return found <= MAX_ROUNDING_ERROR
    ? proven({ point: moved })
    : refuse("point-not-preserved", { place, found, limit: MAX_ROUNDING_ERROR });
}

function migrate(pair: CameraEvidence, old: SortedPoints["old"]): Verdict {
  const { mod } = pair;
  const obstacle = objectToMixedPivots(mod) ?? objectToRoots(pair) ?? objectToExternal(mod.external.meshes);
  if (obstacle) return obstacle;
  let draft = mod.resource;
  const migrated = new Set<string>();
  const results = new Map<Attachment, Proof<{ point: Attachment }>>();
  for (const mesh of mod.meshes) {
    const points: Attachment[] = [];
    for (const authored of mesh.attachments) {
      const result =
        results.get(authored) ?? (old.has(authored) ? migratePoint(authored) : proven({ point: authored }));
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
export function judgeCameraFrame(evidence: CameraEvidence): Verdict {
  const { old, unknown } = sortPoints(evidence);
  const verdict = old.size > 0 ? migrate(evidence, old) : {};
  if (verdict.refusals) return asInfoIf({ ...verdict, findings: [report("old-camera-frame")] }, evidence.prop);
  if (unknown.length === 0) return verdict;
  return asInfoIf({ ...verdict, findings: [report("point-frame-unknown", { points: unknown })] }, evidence.prop);
}

export const frameStep: Step<CameraEvidence> = {
  isNeeded(pair) {
    const { old, unknown } = sortPoints(pair);
    return old.size + unknown.length > 0;
  },
  gather: gatherCameraEvidence,
  judge: judgeCameraFrame,
};
