import type { Vec3 } from "@modmend/pose";
import { dot, magnitude, subtract } from "@modmend/pose/internal";
import { partOf, pointAt, type Skin } from "../skin/skin.js";
import { faceNormal } from "../skin/surface.js";

/** A connected piece of surface, after welding vertices that share a position. */
export interface Shell {
  /** The mesh of its first triangle. */
  mesh: string;
  /** The material of its first triangle. */
  material: string;
  /** A point on it, by which to find it. */
  at: Vec3;
  /** How many triangles it has, without those whose corners coincide. */
  triangles: number;
  /** Its area in square units. */
  area: number;
  /** Whether every edge is met by as many triangles in one direction as in the other. */
  closed: boolean;
  /** Its signed volume, negative when it is inside out. It means nothing for an open shell. */
  volume: number;
  /** How many of its corners store a normal that points against the winding. */
  opposedCorners: number;
  /** The share of its area that those corners stand for. */
  opposedShare: number;
}

/** Splits a skin into shells. `shellOf` gives each vertex's position among them, or −1. */
export function measureShells(skin: Skin): { shells: Shell[]; shellOf: Int32Array } {
  const welded = weld(skin.positions);
  const corners = skin.triangles.map((vertex) => welded[vertex] ?? 0);
  const firsts: number[] = [];
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = [corners[first], corners[first + 1], corners[first + 2]];
    if (a !== b && b !== c && c !== a) firsts.push(first);
  }
  const rootOf = connect(corners, firsts, welded.length);
  const shells: Shell[] = [];
  const shellByRoot = new Int32Array(welded.length).fill(-1);
  for (const first of firsts) {
    const root = rootOf(corners[first] ?? 0);
    if (shellByRoot[root] === -1) shellByRoot[root] = shells.push(emptyShell(skin, skin.triangles[first] ?? 0)) - 1;
    const shell = shells[shellByRoot[root] ?? 0];
    if (shell) addTriangle(shell, skin, first);
  }
  const shellOf = Int32Array.from(welded, (vertex) => shellByRoot[rootOf(vertex)] ?? -1);
  for (const vertex of borderVertices(corners, firsts, welded.length)) {
    const shell = shells[shellOf[vertex] ?? 0];
    if (shell) shell.closed = false;
  }
  for (const shell of shells) shell.opposedShare = shell.area > 0 ? shell.opposedShare / shell.area : 0;
  return { shells, shellOf };
}

/** For each vertex, one that stands for all at its position. Seams in UVs and normals split vertices, not surfaces. */
function weld(positions: Float32Array): Uint32Array {
  const differ = (a: number, b: number, axis: number) =>
    (positions[3 * a + axis] ?? 0) - (positions[3 * b + axis] ?? 0);
  const compare = (a: number, b: number) => differ(a, b, 0) || differ(a, b, 1) || differ(a, b, 2);
  const order = new Uint32Array(positions.length / 3).map((_, vertex) => vertex).sort(compare);
  const welded = new Uint32Array(order.length);
  let leader = order[0] ?? 0;
  for (const vertex of order) {
    if (compare(leader, vertex) !== 0) leader = vertex;
    welded[vertex] = leader;
  }
  return welded;
}

function connect(corners: Uint32Array, firsts: readonly number[], vertices: number): (vertex: number) => number {
  const parents = new Uint32Array(vertices).map((_, vertex) => vertex);
  const rootOf = (start: number) => {
    let vertex = start;
    while (parents[vertex] !== vertex) {
      parents[vertex] = parents[parents[vertex] ?? 0] ?? 0;
      vertex = parents[vertex] ?? 0;
    }
    return vertex;
  };
  for (const first of firsts) {
    const root = rootOf(corners[first] ?? 0);
    parents[rootOf(corners[first + 1] ?? 0)] = root;
    parents[rootOf(corners[first + 2] ?? 0)] = root;
  }
  return rootOf;
}

/** A vertex of each edge that is not run as often one way as the other. */
function borderVertices(corners: Uint32Array, firsts: readonly number[], vertices: number): number[] {
  // An edge is one number, with its direction in the lowest bit, so that sorting brings its runs together.
  const edges = new Float64Array(3 * firsts.length);
  firsts.forEach((first, triangle) => {
    for (let side = 0; side < 3; side++) {
      const [from, to] = [corners[first + side] ?? 0, corners[first + ((side + 1) % 3)] ?? 0];
      edges[3 * triangle + side] = 2 * (Math.min(from, to) * vertices + Math.max(from, to)) + Number(from < to);
    }
  });
  const border: number[] = [];
  let balance = 0;
  edges.sort().forEach((run, at) => {
    const edge = Math.floor(run / 2);
    balance += run % 2 ? 1 : -1;
    if (Math.floor((edges[at + 1] ?? -1) / 2) === edge) return;
    if (balance !== 0) border.push(edge % vertices);
    balance = 0;
  });
  return border;
}

function emptyShell(skin: Skin, vertex: number): Shell {
  const { mesh = "", material = "" } = partOf(skin, vertex) ?? {};
  const at = pointAt(skin.positions, vertex);
  return { mesh, material, at, triangles: 0, area: 0, closed: true, volume: 0, opposedCorners: 0, opposedShare: 0 };
}

function addTriangle(shell: Shell, skin: Skin, first: number): void {
  const normal = faceNormal(skin, first);
  const area = magnitude(normal) / 2;
  shell.triangles++;
  shell.area += area;
  shell.volume += dot(subtract(pointAt(skin.positions, skin.triangles[first] ?? 0), shell.at), normal) / 6;
  for (let corner = first; corner < first + 3; corner++) {
    if (dot(pointAt(skin.normals, skin.triangles[corner] ?? 0), normal) >= 0) continue;
    shell.opposedCorners++;
    shell.opposedShare += area / 3;
  }
}
