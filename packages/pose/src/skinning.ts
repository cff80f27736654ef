import { type Matrix3x4, multiplyMatrices, toMatrix } from "./matrix.js";
import { IDENTITY, type Transform } from "./transform.js";
import { largestDifference } from "./vector.js";

/** One bone of a mesh: where it is now, and the map from model space into its own space at binding. */
export interface SkinBone {
  readonly world: Transform;
  readonly inverseBind: Matrix3x4;
}

/** Vertices and the bones that move them, as flat arrays. */
export interface SkinnedVertices {
  /** Three coordinates for each vertex, in model space. */
  readonly positions: ArrayLike<number>;
  /** `influences` palette positions for each vertex. */
  readonly joints: ArrayLike<number>;
  /** `influences` weights for each vertex. Without them, the first joint has weight 1. */
  readonly weights?: ArrayLike<number> | undefined;
  readonly influences: number;
}

/** The matrices `world × inverseBind`, 12 numbers for each bone, in the order given. */
export function skinningPalette(bones: readonly SkinBone[]): Float64Array {
  const palette = new Float64Array(12 * bones.length);
  bones.forEach(({ world, inverseBind }, index) => {
    palette.set(multiplyMatrices(toMatrix(world), inverseBind), 12 * index);
  });
  return palette;
}

/** The largest element of `world × inverseBind − I`: near 0 when a bone's inverse bind belongs to its bind pose. */
export function bindError({ world, inverseBind }: SkinBone): number {
  return largestDifference(multiplyMatrices(toMatrix(world), inverseBind), toMatrix(IDENTITY));
}

/**
 * Linear blend skinning: writes `Σ weight · palette[joint] · position` for each vertex into `out`, and returns it. A
 * weighted joint outside the palette makes its vertex NaN. Weights are used as they are, without normalising.
 */
export function skinPositions(
  { positions, joints, weights, influences }: SkinnedVertices,
  palette: Float64Array,
  out: Float64Array = new Float64Array(positions.length),
): Float64Array {
  const used = weights ? influences : 1;
  for (let at = 0, first = 0; at + 2 < positions.length; at += 3, first += influences) {
    const px = positions[at] as number;
    const py = positions[at + 1] as number;
    const pz = positions[at + 2] as number;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let slot = first; slot < first + used; slot++) {
      const weight = weights ? (weights[slot] as number) : 1;
      if (weight === 0) continue;
      const matrix = 12 * (joints[slot] as number);
      x += weight * alongRow(palette, matrix, px, py, pz);
      y += weight * alongRow(palette, matrix + 4, px, py, pz);
      z += weight * alongRow(palette, matrix + 8, px, py, pz);
    }
    out[at] = x;
    out[at + 1] = y;
    out[at + 2] = z;
  }
  return out;
}

function alongRow(m: Float64Array, row: number, x: number, y: number, z: number): number {
  return (m[row] as number) * x + (m[row + 1] as number) * y + (m[row + 2] as number) * z + (m[row + 3] as number);
}
