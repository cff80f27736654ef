import type { Hierarchy, Transform } from "@modmend/pose";
import { compose, IDENTITY, multiplyMatrices, poseHierarchy, toMatrix, transformPoint } from "@modmend/pose";
import { largestDifference } from "@modmend/pose/internal";
import type { Mesh, Model } from "@modmend/resource/model";
import type { SkeletonBone } from "@modmend/resource/skeleton";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { proveHierarchy } from "../rig/hierarchies.js";
import { type AnimatedPose, trialPoses } from "./trial-poses.js";

const MAX_POSED_ERROR = 0.003;
const MAX_BIND_FRAME_ERROR = 0.001;

/** The largest differences that a skinning proof measured, in matrix elements and units. */
export interface SkinningProof {
  readonly poses: number;
  readonly skinningError: number;
  readonly attachmentError: number;
  readonly hitboxError: number;
  readonly bindFrameError: number;
}

/** Where one mesh bone, attachment or hitbox is, as numbers to compare. */
interface Measure {
  readonly name: string;
  readonly bone: string;
  readonly numbers: readonly number[];
}

interface Posed {
  at(index: number | undefined): Transform;
  named(bone: string): Transform;
}

const NOWHERE: Transform = { ...IDENTITY, scale: Number.NaN };

function pose(rig: Hierarchy, animated: AnimatedPose): Posed {
  const worlds = poseHierarchy(rig, { world: ({ name }) => animated.get(name) });
  return {
    at: (index) => worlds[index ?? -1] ?? NOWHERE,
    // A point or hitbox without a bone is relative to the model.
    named: (bone) => worlds[rig.getIgnoringCase(bone)?.index ?? -1] ?? IDENTITY,
  };
}

function skinning({ bones, remapping }: Mesh, posed: Posed): Measure[] {
  return bones.map(({ name, inverseBind }, index) => ({
    name,
    bone: name,
    numbers: multiplyMatrices(toMatrix(posed.at(remapping[index])), inverseBind),
  }));
}

function attachments(mesh: Mesh, posed: Posed): Measure[] {
  return mesh.attachments.flatMap(({ name, influences }) =>
    influences.map(({ bone, offset, rotation, rootRelative, weight }) => {
      const frame = compose(rootRelative ? IDENTITY : posed.named(bone), { position: offset, rotation, scale: 1 });
      return { name, bone, numbers: [...toMatrix(frame), weight] };
    }),
  );
}

function hitboxes(mesh: Mesh, posed: Posed): Measure[] {
  const boxes = mesh.hitboxSets.flatMap((set) => set.hitboxes);
  return boxes.map(({ name, bone, min, max, radius, shape }) => {
    const world = posed.named(bone);
    const ends = [...transformPoint(world, min), ...transformPoint(world, max)];
    return { name, bone, numbers: [...toMatrix(world), ...ends, radius * world.scale, shape] };
  });
}

function bindFrames(original: Hierarchy, rig: Hierarchy): Measure[] {
  return original.joints.map(({ name, index }) => {
    const joint = rig.joints[index];
    return { name, bone: name, numbers: toMatrix(joint?.name === name ? joint.world : NOWHERE) };
  });
}

/** A measure that only one of the lists has counts as an infinite difference. */
function proveEqual(before: Measure[], after: Measure[], code: string, limit: number): Proof<{ error: number }> {
  const differences = (before.length >= after.length ? before : after).map(({ name, bone }, index) => {
    const [a, b] = [before[index], after[index]];
    return { name, bone, found: a && b ? largestDifference(a.numbers, b.numbers) : Number.POSITIVE_INFINITY };
  });
  const worst = differences.reduce((a, b) => (Number.isNaN(a.found) || b.found <= a.found ? a : b), {
    name: "",
    bone: "",
    found: 0,
  });
  return worst.found <= limit ? proven({ error: worst.found }) : refuse(code, { ...worst, limit });
}

/**
 * Proves that a rebased model moves exactly as the original does: under the same animated poses, every skinning
 * transform, attachment frame and hitbox agrees within 0.003, and every original bone keeps its index and, within
 * 0.001, its model-space bind frame. Any self-consistent rig agrees at rest, so the rest pose is not among the poses.
 *
 * @param sampled The bones of the NM skeleton that will drive both.
 */
export function proveSameSkinning(
  original: Model,
  rebased: Model,
  sampled: readonly SkeletonBone[],
): Proof<SkinningProof> {
  const skeleton = proveHierarchy(sampled, "The game's animation skeleton");
  if (skeleton.refused) return skeleton;
  const before = proveHierarchy(original.rig, "The mod's rig");
  if (before.refused) return before;
  const after = proveHierarchy(rebased.rig, "The rebased rig");
  if (after.refused) return after;

  const poses = trialPoses(skeleton.hierarchy);
  const sides = (model: Model, rig: Hierarchy) => ({ meshes: model.meshes, poses: poses.map((it) => pose(rig, it)) });
  const [old, fresh] = [sides(original, before.hierarchy), sides(rebased, after.hierarchy)];
  const compare = (code: string, measure: (mesh: Mesh, posed: Posed) => Measure[]) => {
    const all = (side: typeof old) =>
      side.poses.flatMap((posed) => side.meshes.flatMap((mesh) => measure(mesh, posed)));
    return proveEqual(all(old), all(fresh), code, MAX_POSED_ERROR);
  };

  const skin = compare("skinning-changed", skinning);
  if (skin.refused) return skin;
  const points = compare("attachment-moved", attachments);
  if (points.refused) return points;
  const boxes = compare("hitbox-moved", hitboxes);
  if (boxes.refused) return boxes;
  const framesIn = (rig: Hierarchy) => bindFrames(before.hierarchy, rig);
  const frames = proveEqual(
    framesIn(before.hierarchy),
    framesIn(after.hierarchy),
    "bind-frame-moved",
    MAX_BIND_FRAME_ERROR,
  );
  if (frames.refused) return frames;
  return proven({
    poses: poses.length,
    skinningError: skin.error,
    attachmentError: points.error,
    hitboxError: boxes.error,
    bindFrameError: frames.error,
  });
}
