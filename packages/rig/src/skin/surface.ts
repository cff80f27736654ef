import type { Vec3 } from "@modmend/pose";
import { magnitude } from "@modmend/pose/internal";
import type { Skin } from "./skin.js";

type Geometry = Pick<Skin, "positions" | "triangles">;

/** The normal that a triangle's winding gives it, as long as twice its area. `first` is an offset into the indices. */
export function faceNormal({ positions, triangles }: Geometry, first: number): Vec3 {
  const [a, b, c] = [3 * (triangles[first] ?? 0), 3 * (triangles[first + 1] ?? 0), 3 * (triangles[first + 2] ?? 0)];
  const ux = (positions[b] ?? 0) - (positions[a] ?? 0);
  const uy = (positions[b + 1] ?? 0) - (positions[a + 1] ?? 0);
  const uz = (positions[b + 2] ?? 0) - (positions[a + 2] ?? 0);
  const vx = (positions[c] ?? 0) - (positions[a] ?? 0);
  const vy = (positions[c + 1] ?? 0) - (positions[a + 1] ?? 0);
  const vz = (positions[c + 2] ?? 0) - (positions[a + 2] ?? 0);
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
}

export function vertexAreas(geometry: Geometry): Float64Array {
  const areas = new Float64Array(geometry.positions.length / 3);
  for (let first = 0; first < geometry.triangles.length; first += 3) {
    const third = magnitude(faceNormal(geometry, first)) / 6;
    for (let corner = first; corner < first + 3; corner++) addTo(areas, geometry.triangles[corner] ?? 0, third);
  }
  return areas;
}

export function addTo(totals: Float64Array, index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}

export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** The size of the box around some points, along X, Y and Z. */
export function extentOf(positions: ArrayLike<number>): Vec3 {
  const along = (axis: number) => {
    let [low, high] = [Infinity, -Infinity];
    for (let at = axis; at < positions.length; at += 3) {
      low = Math.min(low, positions[at] ?? 0);
      high = Math.max(high, positions[at] ?? 0);
    }
    return Math.max(0, high - low);
  };
  return [along(0), along(1), along(2)];
}
