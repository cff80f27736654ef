import type { Vec3 } from "@modmend/pose";
import { bindError } from "@modmend/pose";
import { distance, scaled } from "@modmend/pose/internal";
import { distanceToSegment, isBodyBone, limbsOf, segmentOf, sizeOf } from "../skin/bones.js";
import { eachWeight, pointAt, type Skin } from "../skin/skin.js";
import { addTo, sumOf } from "../skin/surface.js";

/** How a bone sits in the surface that it moves, at rest. */
export interface BoneShape {
  /** Its share of the model's surface, by weight. */
  share: number;
  /** The weighted centre of that surface. A bone that moves none has no centre. */
  centre: Vec3 | undefined;
  /** How far that centre is from the bone, in lengths of the bone. */
  offset: number;
  /** The largest element of `world × inverseBind − I` in any mesh that it moves. */
  bindError: number;
}

/** A bone's length counts as at least this share of the rig's size, since some joints nearly coincide. */
const SHORTEST_BONE = 1 / 10;

/** Measures each bone, and the body's `depth`: how thick its limbs are in their thinnest direction over their thickest. */
export function measureBoneShapes(skin: Skin): { shapes: BoneShape[]; depth: number | undefined } {
  const { joints } = skin.hierarchy;
  const areas = skin.areas;
  const masses = new Float64Array(joints.length);
  const [sums, squares] = [new Float64Array(3 * joints.length), new Float64Array(3 * joints.length)];
  eachWeight(skin, (vertex, { bone }, weight) => {
    if (bone < 0) return;
    const mass = weight * (areas[vertex] ?? 0);
    addTo(masses, bone, mass);
    for (let axis = 0; axis < 3; axis++) {
      const coordinate = skin.positions[3 * vertex + axis] ?? 0;
      addTo(sums, 3 * bone + axis, mass * coordinate);
      addTo(squares, 3 * bone + axis, mass * coordinate ** 2);
    }
  });
  const [total, shortest, errors] = [sumOf(areas) || 1, SHORTEST_BONE * sizeOf(skin.hierarchy), bindErrors(skin)];
  const shapes = joints.map((joint): BoneShape => {
    const mass = masses[joint.index] ?? 0;
    const centre = mass > 0 ? scaled(pointAt(sums, joint.index), 1 / mass) : undefined;
    const segment = segmentOf(joint);
    const length = Math.max(distance(...segment), shortest);
    const offset = centre && length > 0 ? distanceToSegment(centre, segment) / length : 0;
    return { share: mass / total, centre, offset, bindError: errors[joint.index] ?? 0 };
  });
  const body =
    limbsOf(skin.hierarchy).length > 0 ? joints.filter((joint) => isBodyBone(joint) && masses[joint.index]) : [];
  const spread = [0, 1, 2].map((axis) =>
    sumOf(
      body.map(
        ({ index }) => (squares[3 * index + axis] ?? 0) - (sums[3 * index + axis] ?? 0) ** 2 / (masses[index] ?? 1),
      ),
    ),
  );
  return {
    shapes,
    depth: body.length > 0 ? Math.sqrt(Math.max(0, Math.min(...spread)) / Math.max(...spread)) : undefined,
  };
}

function bindErrors({ hierarchy, binds }: Skin): number[] {
  const errors = hierarchy.joints.map(() => 0);
  for (const { bone, inverseBind } of binds) {
    const joint = hierarchy.joints[bone];
    if (joint) errors[bone] = Math.max(errors[bone] ?? 0, bindError({ world: joint.world, inverseBind }));
  }
  return errors;
}
