import type { Hierarchy, IndexedBone, Joint, Vec3 } from "@modmend/pose";
import { add } from "@modmend/pose";
import { scaled } from "@modmend/pose/internal";
import { BoneFlag } from "@modmend/resource/internal";
import type { Model } from "@modmend/resource/model";
import { hashName } from "@modmend/resource/model";
import { extentOf } from "./surface.js";

/**
 * What moves a bone. `procedural` bones are posed from their neighbours. `simulated` ones have no parent, and go where
 * cloth or a constraint takes them. A `still` bone only follows its parent.
 */
export type BoneRole = "animated" | "procedural" | "simulated" | "still";

/** A bone of a model's rig. */
export interface RigBone extends IndexedBone {
  /** What moves it. */
  readonly role: BoneRole;
}

export const ROOT_BONE = "root_motion";

// The names that all of the game's heroes share. Weapons are left out: they are bound far from the body.
const BODY_BONE =
  /^(pelvis|head|(spine|neck)_\d+|(clavicle|hand|ankle|ball|(arm|leg)_(upper|lower))_[lr])(_twist\d*)?$/i;
const FEWEST_BODY_BONES = 8;

export function readBones(model: Model): RigBone[] {
  const constraints = [...model.boneConstraints, ...model.meshes.flatMap((mesh) => mesh.constraints)];
  const constrained = new Set(constraints.flatMap(({ driven }) => driven));
  return model.rig.map(({ name, parent, local, flags }) => {
    const isProcedural = (flags & BoneFlag.Procedural) !== 0 || constrained.has(hashName(name));
    const isAnimated = (flags & BoneFlag.Animation) !== 0;
    const isCloth = name.startsWith("$") || ((flags & BoneFlag.Cloth) !== 0 && !isAnimated);
    const posed = isProcedural ? "procedural" : isAnimated ? "animated" : "still";
    return { name, parent, local, role: parent < 0 && (isCloth || isProcedural) ? "simulated" : posed };
  });
}

export function isBodyBone({ name }: { name: string }): boolean {
  return BODY_BONE.test(name);
}

/** The trunk and limb joints, without their twist helpers. None when the rig is no hero's. */
export function limbsOf({ depthFirst }: Hierarchy): Joint[] {
  const limbs = depthFirst.filter((joint) => isBodyBone(joint) && !/_twist/i.test(joint.name));
  return limbs.length >= FEWEST_BODY_BONES ? limbs : [];
}

/** The longest side of the box around the limbs, or else around all bones. It is about 80 for a hero. */
export function sizeOf(hierarchy: Hierarchy): number {
  const limbs = limbsOf(hierarchy);
  return Math.max(...extentOf((limbs.length > 0 ? limbs : hierarchy.joints).flatMap(({ world }) => world.position)));
}

/** Where a bone runs: from its joint to the middle of the next ones. A last bone is a point. */
export type Segment = readonly [start: Vec3, end: Vec3];

export function segmentOf(joint: Joint, positionOf = (each: Joint) => each.world.position): Segment {
  const next = joint.children.filter(
    (child) => !isBodyBone(joint) || (isBodyBone(child) && !/_twist/i.test(child.name)),
  );
  return [positionOf(joint), next.length > 0 ? meanOf(next.map(positionOf)) : positionOf(joint)];
}

// Spelt out, since it runs for every vertex in every pose.
export function distanceToSegment(point: Vec3, segment: Segment): number {
  const start = segment[0];
  const end = segment[1];
  const x = point[0] - start[0];
  const y = point[1] - start[1];
  const z = point[2] - start[2];
  const dx = end[0] - start[0];
  const dy = end[1] - start[1];
  const dz = end[2] - start[2];
  const reach = Math.min(1, Math.max(0, (x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz) || 0));
  return Math.sqrt((x - reach * dx) ** 2 + (y - reach * dy) ** 2 + (z - reach * dz) ** 2);
}

export function meanOf(points: readonly Vec3[]): Vec3 {
  return scaled(points.reduce(add, [0, 0, 0]), 1 / points.length);
}
