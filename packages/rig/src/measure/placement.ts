import type { Hierarchy, Vec3 } from "@modmend/pose";
import { cross, dot, magnitude, subtract } from "@modmend/pose/internal";
import { isBodyBone, limbsOf, meanOf, segmentOf } from "../skin/bones.js";
import type { BoneShape } from "./bone-shapes.js";
import { type Fit, fitPoints, type PointPair } from "./fit.js";

/** The mesh against its own rig: the centre of each body bone's surface against the middle of that bone. */
export function fitMeshToRig(hierarchy: Hierarchy, shapes: readonly BoneShape[]): Fit | undefined {
  const body = limbsOf(hierarchy).length > 0 ? hierarchy.joints.filter(isBodyBone) : [];
  return fitPoints(
    body.flatMap((joint): PointPair[] => {
      const centre = shapes[joint.index]?.centre;
      return centre ? [[centre, meanOf(segmentOf(joint))]] : [];
    }),
  );
}

/** A rig against the game's, by the bones that they share. */
export function fitRigToReference(hierarchy: Hierarchy, reference: Hierarchy): Fit | undefined {
  const limbs = limbsOf(reference);
  return fitPoints(
    (limbs.length > 0 ? limbs : reference.joints.filter(({ name }) => !name.startsWith("$"))).flatMap(
      (joint): PointPair[] => {
        const own = hierarchy.getIgnoringCase(joint.name);
        return own ? [[own.world.position, joint.world.position]] : [];
      },
    ),
  );
}

/** A hero's rig against the game's convention: toes towards +X, left towards +Y, head towards +Z. The scale is always 1. */
export function fitRigToConvention(hierarchy: Hierarchy): Fit | undefined {
  const at = (...names: string[]) => {
    const found = names.flatMap((name) => hierarchy.getIgnoringCase(name) ?? []);
    return found.length === names.length ? meanOf(found.map(({ world }) => world.position)) : undefined;
  };
  const between = (from: Vec3 | undefined, to: Vec3 | undefined) => from && to && subtract(to, from);
  const ankles = at("ankle_l", "ankle_r");
  const left = between(at("arm_upper_r", "leg_upper_r"), at("arm_upper_l", "leg_upper_l"));
  const up = between(ankles, at("pelvis"));
  if (!left || !up) return undefined;
  const toes = between(ankles, at("ball_l", "ball_r"));
  const ahead = cross(left, up);
  // Hooves and high heels point nearly straight down, and then say nothing about the front.
  const mirrored = toes !== undefined && dot(toes, ahead) < -0.2 * magnitude(toes) * magnitude(ahead);
  const degreesFrom = (vector: Vec3, axis: 1 | 2) => (180 * Math.acos(vector[axis] / magnitude(vector))) / Math.PI;
  const [lean, turn] = [degreesFrom(up, 2), degreesFrom(left, 1)];
  if (lean <= 45) return { scale: 1, mirrored, degrees: turn, axis: "Z" };
  return { scale: 1, mirrored, degrees: lean, axis: turn > 45 ? "X" : "Y" };
}
