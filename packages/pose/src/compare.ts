import { angleBetween, quatNorm } from "./quaternion.js";
import type { Transform } from "./transform.js";
import { distance, dot, largestDifference, magnitude, scaled, type Vec3 } from "./vector.js";

/** The largest allowed differences between two poses. A measure that is left out is not compared. */
export interface PoseTolerance {
  /** Of any one coordinate of the position. */
  readonly coordinate?: number;
  /** Of the position, as a distance. */
  readonly distance?: number;
  readonly scale?: number;
  /** Of any one quaternion component as stored, for the nearer of `q` and `−q`. */
  readonly component?: number;
  /** Of the normalised rotation, in radians. */
  readonly angle?: number;
}

/** One measure that is over its limit, or is NaN. */
export interface PoseExcess {
  readonly measure: keyof PoseTolerance;
  readonly found: number;
  readonly limit: number;
}

/** The rounding that recompiling an unchanged pose causes. */
export const SAME_POSE = { coordinate: 0.001, scale: 0.001, component: 0.00001 } as const;
/** The drift of a local pose between exports of one rig. The angle is about 0.011 degrees. */
export const POSE_DRIFT = { distance: 0.001, scale: 0.001, angle: 0.0002 } as const;
/** How far a stored model-space pose may be from its parent's composed with its local pose. */
export const WORLD_AGREEMENT = { distance: 0.003, scale: 0.001, angle: 0.0002 } as const;
/** How far from 1 the norm of a stored rotation may be. */
export const MAX_QUAT_NORM_ERROR = 0.001;
/** One size change of a whole rig: how far its factor may be from 1, and what may be left in any coordinate. */
export const UNIFORM_SIZE = { change: 0.02, residual: 0.002 } as const;

const MEASURES = ["coordinate", "distance", "scale", "component", "angle"] as const;

function measurePoses(measure: keyof PoseTolerance, a: Transform, b: Transform): number {
  switch (measure) {
    case "coordinate":
      return largestDifference(a.position, b.position);
    case "distance":
      return distance(a.position, b.position);
    case "scale":
      return Math.abs(a.scale - b.scale);
    case "component": {
      const negated = b.rotation.map((component) => -component);
      return Math.min(largestDifference(a.rotation, b.rotation), largestDifference(a.rotation, negated));
    }
    case "angle":
      return angleBetween(a.rotation, b.rotation);
  }
}

/** The first measure in which two poses differ by more than allowed, or `undefined` when they agree. NaN never agrees. */
export function poseExcess(a: Transform, b: Transform, tolerance: PoseTolerance): PoseExcess | undefined {
  for (const measure of MEASURES) {
    const limit = tolerance[measure];
    if (limit === undefined) continue;
    const found = measurePoses(measure, a, b);
    if (!(found <= limit)) return { measure, found, limit };
  }
  return undefined;
}

const MEASURE_NAMES = {
  coordinate: "a position coordinate",
  distance: "the position",
  scale: "the scale",
  component: "a rotation component",
  angle: "the rotation",
} as const;

/** Puts an excess into words, such as "the position differs by 0.0011 units; the limit is 0.001". */
export function describeExcess({ measure, found, limit }: PoseExcess): string {
  const unit = measure === "angle" ? " radians" : measure === "coordinate" || measure === "distance" ? " units" : "";
  const short = (value: number) => Number(value.toPrecision(4));
  // Rounding must not make a value that is just over the limit read as equal to it.
  const [shownFound, shownLimit] = short(found) === short(limit) ? [found, limit] : [short(found), short(limit)];
  return `${MEASURE_NAMES[measure]} differs by ${shownFound}${unit}; the limit is ${shownLimit}`;
}

/** Tells whether the norm of a pose's rotation is within 0.001 of 1. */
export function hasValidRotation({ rotation }: Pick<Transform, "rotation">): boolean {
  return Math.abs(quatNorm(rotation) - 1) <= MAX_QUAT_NORM_ERROR;
}

/** The same bone's pose in two rigs. */
export type PosePair = readonly [Transform, Transform];

/**
 * How far apart a bone may be in the model spaces of two rigs, given its local poses and its parent's model-space poses:
 * the most that those differences can displace it, plus rounding. A root has only the rounding.
 */
export function driftBound(locals: PosePair, parentWorlds: PosePair | undefined): number {
  if (!parentWorlds) return POSE_DRIFT.distance;
  const parentScale = Math.max(Math.abs(parentWorlds[0].scale), Math.abs(parentWorlds[1].scale));
  const reach = Math.max(magnitude(locals[0].position), magnitude(locals[1].position));
  const swing = measurePoses("angle", ...parentWorlds) * parentScale + measurePoses("scale", ...parentWorlds);
  const shift = measurePoses("distance", ...parentWorlds) + measurePoses("distance", ...locals) * parentScale;
  return POSE_DRIFT.distance + shift + reach * swing;
}

/** The one size change that best explains a rig's local translations. */
export interface UniformSizeFit {
  /** The least-squares `k` in `found ≈ k · expected`. It is 1 when every expected translation is zero. */
  readonly factor: number;
  /** The largest coordinate of any `found − k · expected`. */
  readonly residual: number;
  /** The position of the pair that has that residual, or −1 when there are no pairs. */
  readonly worst: number;
  /** Whether both are within {@link UNIFORM_SIZE}. */
  readonly fits: boolean;
}

/** Fits one size factor to pairs of local translations. */
export function fitUniformSize(pairs: readonly (readonly [found: Vec3, expected: Vec3])[]): UniformSizeFit {
  const energy = pairs.reduce((sum, [, expected]) => sum + dot(expected, expected), 0);
  const factor = energy === 0 ? 1 : pairs.reduce((sum, [found, expected]) => sum + dot(found, expected), 0) / energy;
  const residuals = pairs.map(([found, expected]) => largestDifference(found, scaled(expected, factor)));
  const residual = residuals.reduce((a, b) => Math.max(a, b), 0);
  const worst = Number.isNaN(residual)
    ? pairs.findIndex((pair) => !pair.flat().every(Number.isFinite))
    : residuals.indexOf(residual);
  const { change } = UNIFORM_SIZE;
  const fits = factor >= 1 - change && factor <= 1 + change && residual <= UNIFORM_SIZE.residual;
  return { factor, residual, worst, fits };
}
