import type { Hierarchy, Joint, Vec3 } from "@modmend/pose";
import { add, invert, toMatrix } from "@modmend/pose";
import { cross, magnitude, scaled, subtract } from "@modmend/pose/internal";
import { limbsOf, type RigBone } from "../skin/bones.js";
import type { Skin } from "../skin/skin.js";
import { vertexAreas } from "../skin/surface.js";

const SIDES = 6;
/** From a joint to the next: how far along each ring is, its share of the radius, and the next joint's pull on it. */
const RINGS = [
  [0, 0, 0],
  [0.1, 1, 0],
  [0.5, 1, 0],
  [0.75, 1, 0.1],
  [0.9, 1, 0.35],
  [1, 0, 0.5],
] as const;
const RADIUS = 1 / 25;

/** A skin that is right by construction: one capsule on each bone. Whatever distorts it is the fault of the pose. */
export function buildCapsules(hierarchy: Hierarchy, bones: readonly RigBone[], size: number): Skin {
  const limbs = limbsOf(hierarchy);
  const ends = limbs.length > 0 ? limbs : hierarchy.joints.filter(({ index }) => bones[index]?.role === "animated");
  const known = new Set(ends);
  const [positions, joints, weights, triangles]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const end of ends) {
    if (!end.parent || !known.has(end.parent)) continue;
    const first = positions.length / 3;
    const points = capsulePoints(end.parent, end, size * RADIUS);
    for (const { point, pull } of points) {
      positions.push(...point);
      joints.push(end.parent.index, end.index);
      weights.push(1 - pull, pull);
    }
    for (let at = first; at < first + points.length - SIDES; at++) {
      const beside = at - (at % SIDES) + ((at + 1) % SIDES);
      triangles.push(at, beside, at + SIDES, beside, beside + SIDES, at + SIDES);
    }
  }
  const geometry = { positions: Float32Array.from(positions), triangles: Uint32Array.from(triangles) };
  return {
    ...geometry,
    areas: vertexAreas(geometry),
    hierarchy,
    parts: [],
    binds: hierarchy.joints.map(({ name, index, world }) => ({
      mesh: "",
      name,
      bone: index,
      inverseBind: toMatrix(invert(world)),
    })),
    normals: new Float32Array(positions.length),
    uvs: new Float32Array(),
    influences: 2,
    joints: Uint32Array.from(joints),
    weights: Float32Array.from(weights),
  };
}

function capsulePoints(start: Joint, end: Joint, radius: number): { point: Vec3; pull: number }[] {
  const along = subtract(end.world.position, start.world.position);
  if (!(magnitude(along) > 0)) return [];
  const unit = (vector: Vec3) => scaled(vector, 1 / magnitude(vector));
  const side = unit(cross(along, Math.abs(unit(along)[0]) < 0.9 ? [1, 0, 0] : [0, 0, 1]));
  const other = unit(cross(along, side));
  return RINGS.flatMap(([reach, width, pull]) =>
    Array.from({ length: SIDES }, (_, step) => {
      const angle = (2 * Math.PI * step) / SIDES;
      const outward = add(scaled(side, Math.cos(angle)), scaled(other, Math.sin(angle)));
      return { point: add(add(start.world.position, scaled(along, reach)), scaled(outward, width * radius)), pull };
    }),
  );
}
