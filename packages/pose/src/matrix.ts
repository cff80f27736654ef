import { normalizeQuat } from "./quaternion.js";
import type { Transform } from "./transform.js";
import { cross, dot, scaled, type Vec3 } from "./vector.js";

/** An affine map as 12 numbers, three rows of four, the way inverse binds are stored. The translation is at 3, 7, 11. */
export type Matrix3x4 = ArrayLike<number>;

type Row = readonly [number, number, number, number];

function row(matrix: Matrix3x4, index: number): Row {
  const at = (column: number) => matrix[4 * index + column] ?? Number.NaN;
  return [at(0), at(1), at(2), at(3)];
}

function column(matrix: Matrix3x4, index: number): Vec3 {
  return [matrix[index] ?? Number.NaN, matrix[4 + index] ?? Number.NaN, matrix[8 + index] ?? Number.NaN];
}

/** The matrix of a transform. */
export function toMatrix({ position, rotation, scale: s }: Transform): number[] {
  const [x, y, z, w] = normalizeQuat(rotation);
  // biome-ignore format: three rows of four
  return [
    s * (1 - 2 * (y * y + z * z)), s * 2 * (x * y - z * w), s * 2 * (x * z + y * w), position[0],
    s * 2 * (x * y + z * w), s * (1 - 2 * (x * x + z * z)), s * 2 * (y * z - x * w), position[1],
    s * 2 * (x * z - y * w), s * 2 * (y * z + x * w), s * (1 - 2 * (x * x + y * y)), position[2],
  ];
}

/** `a × b`: the map `b`, and then `a`. */
export function multiplyMatrices(a: Matrix3x4, b: Matrix3x4): number[] {
  const [bx, by, bz] = [row(b, 0), row(b, 1), row(b, 2)];
  const product: number[] = [];
  for (let index = 0; index < 3; index++) {
    const [x, y, z, t] = row(a, index);
    product.push(
      x * bx[0] + y * by[0] + z * bz[0],
      x * bx[1] + y * by[1] + z * bz[1],
      x * bx[2] + y * by[2] + z * bz[2],
      x * bx[3] + y * by[3] + z * bz[3] + t,
    );
  }
  return product;
}

/** The determinant of the linear part: negative for a mirror, and 0 for a map that flattens. */
function determinant(matrix: Matrix3x4): number {
  return dot(column(matrix, 0), cross(column(matrix, 1), column(matrix, 2)));
}

/** The inverse map. A singular matrix gives numbers that are not finite. */
export function invertMatrix(matrix: Matrix3x4): number[] {
  const [x, y, z, translation] = [column(matrix, 0), column(matrix, 1), column(matrix, 2), column(matrix, 3)];
  const factor = 1 / determinant(matrix);
  return [cross(y, z), cross(z, x), cross(x, y)]
    .map((cofactors) => scaled(cofactors, factor))
    .flatMap((linear) => [...linear, -dot(linear, translation)]);
}
