import { add, cross, magnitude, scaled, type Vec3 } from "./vector.js";

/** A rotation, as `[x, y, z, w]`. `q` and `−q` are the same rotation. */
export type Quat = readonly [x: number, y: number, z: number, w: number];

/** The norm of a quaternion: 1 for a rotation, and only nearly 1 for one read from a file. */
export function quatNorm(q: Quat): number {
  return Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
}

/** Scales a quaternion to norm 1. The zero quaternion gives NaN, which fails every comparison here. */
export function normalizeQuat(q: Quat): Quat {
  const norm = quatNorm(q);
  return [q[0] / norm, q[1] / norm, q[2] / norm, q[3] / norm];
}

/** `a·b`: the rotation `b`, and then `a`. */
export function multiplyQuats(a: Quat, b: Quat): Quat {
  return [
    a[3] * b[0] + b[3] * a[0] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] + b[3] * a[1] + a[2] * b[0] - a[0] * b[2],
    a[3] * b[2] + b[3] * a[2] + a[0] * b[1] - a[1] * b[0],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ];
}

/** The opposite rotation, normalised. */
export function invertQuat(q: Quat): Quat {
  return normalizeQuat([-q[0], -q[1], -q[2], q[3]]);
}

/** Rotates a vector. The quaternion is normalised first, so the length is kept. */
export function rotate(q: Quat, v: Vec3): Vec3 {
  const [x, y, z, w] = normalizeQuat(q);
  const axis: Vec3 = [x, y, z];
  const twice = scaled(cross(axis, v), 2);
  return add(add(v, scaled(twice, w)), cross(axis, twice));
}

/** The right-handed rotation about an axis of any length. */
export function quatFromAxisAngle(axis: Vec3, radians: number): Quat {
  return [...scaled(axis, Math.sin(radians / 2) / magnitude(axis)), Math.cos(radians / 2)];
}

/** The angle between two rotations in radians, from 0 to π, whatever their signs and norms. */
export function angleBetween(a: Quat, b: Quat): number {
  // Equal to 2·acos(|a∙b|), which loses half of its digits at the small angles that tolerances are about.
  const [x, y, z, w] = multiplyQuats(invertQuat(a), normalizeQuat(b));
  return 2 * Math.atan2(magnitude([x, y, z]), Math.abs(w));
}
