import { IDENTITY, type Joint, skinningPalette, skinPositions, type Transform } from "@modmend/pose";
import { applyPose, type Pose } from "../poses/pose.js";
import { distanceToSegment, limbsOf, type Segment, segmentOf } from "../skin/bones.js";
import { dominantBones, gap, pointAt, type Skin } from "../skin/skin.js";
import { addTo } from "../skin/surface.js";

/** How far one pose distorts a skin. */
export interface Strain {
  /** By vertex: its most stretched edge, posed over rest. Both get a little slack, so that tiny edges do not dominate. */
  stretch: Float32Array;
  /** By bone: how much the limb's surface moved towards or away from it, over how far it was at rest. */
  silhouette: Float64Array;
}

/** As shares of the rig's size. */
const EDGE_SLACK = 1 / 100;
const THINNEST_LIMB = 1 / 20;

/** Prepares to measure a skin in many poses. Vertices with an area of 0 are left out. */
export function strainGauge(skin: Skin, areas: Float64Array, size: number): (pose: Pose) => Strain {
  const limbOf = limbsByVertex(skin);
  const posed = new Float64Array(skin.positions.length);
  const girth = (positions: ArrayLike<number>, worlds: readonly Transform[]) => {
    const positionOf = (joint: Joint) => (worlds[joint.index] ?? joint.world).position;
    return girths(
      positions,
      limbOf,
      areas,
      skin.hierarchy.joints.map((joint) => segmentOf(joint, positionOf)),
    );
  };
  const restGirth = girth(skin.positions, []);
  return (pose) => {
    const worlds = applyPose(skin.hierarchy, pose);
    const binds = skin.binds.map(({ bone, inverseBind }) => ({ world: worlds[bone] ?? IDENTITY, inverseBind }));
    skinPositions(skin, skinningPalette(binds), posed);
    const silhouette = girth(posed, worlds).map((found, bone) => {
      const rest = restGirth[bone] ?? 0;
      return orInfinity(Math.abs(found - rest) / Math.max(rest, size * THINNEST_LIMB));
    });
    return { stretch: edgeStretch(skin, posed, areas, size * EDGE_SLACK), silhouette };
  };
}

function edgeStretch({ positions, triangles }: Skin, posed: Float64Array, areas: Float64Array, slack: number) {
  const stretch = new Float32Array(areas.length);
  for (let corner = 0; corner < triangles.length; corner++) {
    const from = triangles[corner] ?? 0;
    const to = triangles[corner % 3 === 2 ? corner - 2 : corner + 1] ?? 0;
    if (areas[from] === 0 || areas[to] === 0) continue;
    const ratio = orInfinity((gap(posed, from, to) + slack) / (gap(positions, from, to) + slack));
    if (ratio > (stretch[from] ?? 0)) stretch[from] = ratio;
    if (ratio > (stretch[to] ?? 0)) stretch[to] = ratio;
  }
  return stretch;
}

/** The limb that each vertex belongs to: its strongest bone, or that bone's parent for a twist helper. Otherwise −1. */
function limbsByVertex(skin: Skin): Int32Array {
  const limbs = new Set(limbsOf(skin.hierarchy));
  const limbOfBone = skin.hierarchy.joints.map((joint) => {
    const limb = /_twist/i.test(joint.name) ? joint.parent : joint;
    return limb && limbs.has(limb) ? limb.index : -1;
  });
  return dominantBones(skin).map((bone) => limbOfBone[bone] ?? -1);
}

/** By bone, the mean distance of its surface from it. */
function girths(positions: ArrayLike<number>, limbOf: Int32Array, areas: Float64Array, segments: readonly Segment[]) {
  const [distances, totals] = [new Float64Array(segments.length), new Float64Array(segments.length)];
  limbOf.forEach((limb, vertex) => {
    const area = areas[vertex] ?? 0;
    const segment = limb >= 0 && area > 0 && segments[limb];
    if (!segment) return;
    addTo(distances, limb, area * distanceToSegment(pointAt(positions, vertex), segment));
    addTo(totals, limb, area);
  });
  return distances.map((sum, bone) => sum / (totals[bone] || 1));
}

// A result that is not a number must fail every limit.
function orInfinity(value: number): number {
  return Number.isNaN(value) ? Infinity : value;
}
