import { angleBetween, type Hierarchy } from "@modmend/pose";
import { LIMITS } from "../limits.js";
import { applyPose, type Pose } from "../poses/pose.js";
import { type RigBone, sizeOf } from "../skin/bones.js";
import { dominantBones, eachWeight, type Skin } from "../skin/skin.js";
import { buildCapsules } from "./capsules.js";
import { type Strain, strainGauge } from "./strain.js";

/** The worst value of a measure over all poses. */
export interface Worst {
  /** The value. */
  value: number;
  /** The pose in which it was reached. */
  pose: string;
}

/** A skin under animation. */
export interface Deformation {
  /** The poses that were scored. */
  poses: string[];
  /** The poses that were not, because they distort even the control of capsules. */
  rejectedPoses: string[];
  /** Why nothing could be scored. */
  obstacle: "no-motion" | "control-failed" | undefined;
  /** By bone: the most stretched edge among the vertices that it pulls hardest. */
  stretch: Worst[];
  /** By bone: the change in its limb's girth, as a share of the girth at rest. */
  silhouette: Worst[];
  /** By vertex: its most stretched edge. */
  vertexStretch: Float32Array;
}

/** A rig with what moves each bone. */
export interface Rig {
  hierarchy: Hierarchy;
  bones: readonly RigBone[];
}

const LEAST_MOTION_RADIANS = 0.05;

/** Skins a model under `poses`, which are made for the rig `driver`. The control is built on that same rig. */
export function measureDeformation(
  skin: Skin,
  bones: readonly RigBone[],
  driver: Rig,
  poses: readonly Pose[],
): Deformation {
  const size = sizeOf(driver.hierarchy);
  const capsules = buildCapsules(driver.hierarchy, driver.bones, size);
  const control = strainGauge(capsules, capsules.areas, size);
  const moving = capsules.triangles.length > 0 ? poses.filter((pose) => moves(skin, pose)) : [];
  const sound = moving.filter((pose) => withinLimits(control(pose)));
  const controlFailed = sound.length < moving.length / 2;
  const scored = controlFailed ? [] : sound;

  const untouched = () => bones.map(() => ({ value: 0, pose: "" }));
  const result: Deformation = {
    poses: scored.map(({ name }) => name),
    rejectedPoses: moving.filter((pose) => !sound.includes(pose)).map(({ name }) => name),
    obstacle: controlFailed ? "control-failed" : moving.length === 0 ? "no-motion" : undefined,
    stretch: untouched(),
    silhouette: untouched(),
    vertexStretch: new Float32Array(skin.positions.length / 3),
  };
  const gauge = strainGauge(skin, scorableAreas(skin, bones), size);
  const boneOf = dominantBones(skin);
  for (const pose of scored) record(result, gauge(pose), boneOf, pose.name);
  return result;
}

function moves({ hierarchy, binds }: Skin, pose: Pose): boolean {
  const worlds = applyPose(hierarchy, pose);
  return binds.some(({ bone }) => {
    const [rest, posed] = [hierarchy.joints[bone]?.world, worlds[bone]];
    return rest && posed && !(angleBetween(rest.rotation, posed.rotation) < LEAST_MOTION_RADIANS);
  });
}

function withinLimits({ stretch, silhouette }: Strain): boolean {
  // Capsules are evenly meshed and softly weighted, so they stretch far less than a sound hero does.
  return (
    stretch.every((value) => value <= LIMITS.stretch / 2) && silhouette.every((value) => value <= LIMITS.silhouette)
  );
}

/** Cloth goes where the simulation takes it, and weights that are at fault are reported as such. Neither is scored. */
function scorableAreas(skin: Skin, bones: readonly RigBone[]): Float64Array {
  const simulated = new Set<number>();
  for (const { index, parent } of skin.hierarchy.depthFirst) {
    if (bones[index]?.role === "simulated" || (parent && simulated.has(parent.index))) simulated.add(index);
  }
  const sums = new Float64Array(skin.positions.length / 3);
  eachWeight(skin, (vertex, { bone }, weight) => {
    sums[vertex] = bone < 0 || simulated.has(bone) ? Number.NaN : (sums[vertex] ?? 0) + weight;
  });
  return skin.areas.map((area, vertex) => (Math.abs((sums[vertex] ?? 0) - 1) <= LIMITS.weightSum ? area : 0));
}

function record(result: Deformation, { stretch, silhouette }: Strain, boneOf: Int32Array, pose: string): void {
  const raise = (worst: Worst | undefined, value: number) => {
    if (worst && value > worst.value) Object.assign(worst, { value, pose });
  };
  stretch.forEach((value, vertex) => {
    raise(result.stretch[boneOf[vertex] ?? -1], value);
    result.vertexStretch[vertex] = Math.max(value, result.vertexStretch[vertex] ?? 0);
  });
  for (const [bone, value] of silhouette.entries()) raise(result.silhouette[bone], value);
}
