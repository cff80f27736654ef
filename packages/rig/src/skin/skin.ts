import type { Hierarchy, Matrix3x4, Vec3 } from "@modmend/pose";

/** The vertices and triangles of one draw call. */
export interface Part {
  mesh: string;
  material: string;
  firstVertex: number;
  vertexCount: number;
  firstIndex: number;
  indexCount: number;
  /** How many bones a vertex may follow, by its mesh's own account. */
  influenceLimit: number;
}

/** An entry of a mesh's bone list. Two meshes can bind one rig bone differently. */
export interface Bind {
  mesh: string;
  name: string;
  /** Its position in the rig, or −1 when the rig has no such bone. */
  bone: number;
  inverseBind: Matrix3x4;
}

/** What a model shows from close by, flattened: the drawn vertices of its default meshes at LOD 0. */
export interface Skin {
  hierarchy: Hierarchy;
  parts: Part[];
  binds: Bind[];
  positions: Float32Array;
  /** Zero where a mesh stores none. */
  normals: Float32Array;
  /** Two texture coordinates a vertex. Empty unless they were asked for. */
  uvs: Float32Array;
  triangles: Uint32Array;
  /** The surface that each vertex stands for. Measures are by area, so that a finely meshed face does not outvote a body. */
  areas: Float64Array;
  influences: number;
  /** `influences` positions in `binds` for each vertex. */
  joints: Uint32Array;
  weights: Float32Array;
}

export function pointAt(coordinates: ArrayLike<number>, vertex: number): Vec3 {
  return [coordinates[3 * vertex] ?? 0, coordinates[3 * vertex + 1] ?? 0, coordinates[3 * vertex + 2] ?? 0];
}

export function gap(coordinates: ArrayLike<number>, a: number, b: number): number {
  const x = (coordinates[3 * a] ?? 0) - (coordinates[3 * b] ?? 0);
  const y = (coordinates[3 * a + 1] ?? 0) - (coordinates[3 * b + 1] ?? 0);
  const z = (coordinates[3 * a + 2] ?? 0) - (coordinates[3 * b + 2] ?? 0);
  return Math.sqrt(x * x + y * y + z * z);
}

export function partOf({ parts }: Skin, vertex: number): Part | undefined {
  return parts.findLast(({ firstVertex }) => firstVertex <= vertex);
}

/** Calls `visit` for every weight above zero. */
export function eachWeight(skin: Skin, visit: (vertex: number, bind: Bind, weight: number) => void): void {
  const { weights, joints, binds, influences } = skin;
  for (let slot = 0; slot < weights.length; slot++) {
    const weight = weights[slot] ?? 0;
    const bind = weight > 0 ? binds[joints[slot] ?? 0] : undefined;
    if (bind) visit(Math.floor(slot / influences), bind, weight);
  }
}

/** For each vertex, the rig bone that pulls it hardest, or −1. */
export function dominantBones(skin: Skin): Int32Array {
  const bones = new Int32Array(skin.positions.length / 3).fill(-1);
  const strongest = new Float32Array(bones.length);
  eachWeight(skin, (vertex, { bone }, weight) => {
    if (weight <= (strongest[vertex] ?? 0)) return;
    strongest[vertex] = weight;
    bones[vertex] = bone;
  });
  return bones;
}
