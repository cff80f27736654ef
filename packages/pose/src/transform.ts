import { invertQuat, multiplyQuats, normalizeQuat, type Quat, rotate } from "./quaternion.js";
import { add, scaled, type Vec3 } from "./vector.js";

/** Maps a point `p` to `position + scale · rotate(rotation, p)`. */
export interface Transform {
  readonly position: Vec3;
  readonly rotation: Quat;
  /** One uniform factor, which multiplies down a chain of bones. */
  readonly scale: number;
}

/** The transform that changes nothing. */
export const IDENTITY: Transform = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: 1 };

/** Applies a transform to a point. */
export function transformPoint(transform: Transform, point: Vec3): Vec3 {
  return add(transform.position, scaled(rotate(transform.rotation, point), transform.scale));
}

/** `parent∘child`: the transform `child`, and then `parent`. The rotation comes out normalised. */
export function compose(parent: Transform, child: Transform): Transform {
  return {
    position: transformPoint(parent, child.position),
    rotation: normalizeQuat(multiplyQuats(parent.rotation, child.rotation)),
    scale: parent.scale * child.scale,
  };
}

/** The transform that undoes this one. A scale of 0 has none, and gives numbers that are not finite. */
export function invert(transform: Transform): Transform {
  const rotation = invertQuat(transform.rotation);
  const scale = 1 / transform.scale;
  return { position: scaled(rotate(rotation, transform.position), -scale), rotation, scale };
}

/** The local transform that keeps a bone at `world` when its parent is at `parentWorld`. */
export function relativeTo(parentWorld: Transform, world: Transform): Transform {
  return compose(invert(parentWorld), world);
}

/** Tells whether all eight numbers are finite. */
export function isFiniteTransform({ position, rotation, scale }: Transform): boolean {
  return position.every(Number.isFinite) && rotation.every(Number.isFinite) && Number.isFinite(scale);
}
