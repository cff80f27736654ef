import type { Hierarchy, Joint, Vec3 } from "@modmend/pose";
import { poseHierarchy, quatFromAxisAngle, rotate } from "@modmend/pose";
import { invertQuat, multiplyQuats } from "@modmend/pose/internal";
import { limbsOf, type RigBone } from "../skin/bones.js";
import type { Pose } from "./pose.js";

/** A turn about an axis of model space, as the bone stands at rest. */
type Bend = readonly [axis: Vec3, degrees: number];

const FORWARD: Vec3 = [1, 0, 0];
const LEFT: Vec3 = [0, 1, 0];
const UP: Vec3 = [0, 0, 1];

const HERO_POSES: Readonly<Record<string, Readonly<Record<string, Bend>>>> = {
  "arms raised": {
    clavicle_l: [FORWARD, 15],
    clavicle_r: [FORWARD, -15],
    arm_upper_l: [FORWARD, 60],
    arm_upper_r: [FORWARD, -60],
    arm_lower_l: [LEFT, -60],
    arm_lower_r: [LEFT, -60],
  },
  crouch: {
    spine_1: [LEFT, 15],
    spine_2: [LEFT, 10],
    leg_upper_l: [LEFT, -60],
    leg_upper_r: [LEFT, -60],
    leg_lower_l: [LEFT, 85],
    leg_lower_r: [LEFT, 85],
    ankle_l: [LEFT, -25],
    ankle_r: [LEFT, -25],
  },
  stride: {
    leg_upper_l: [LEFT, -35],
    leg_lower_l: [LEFT, 30],
    leg_upper_r: [LEFT, 20],
    leg_lower_r: [LEFT, 50],
    ball_r: [LEFT, -25],
    arm_upper_l: [LEFT, 35],
    arm_upper_r: [LEFT, -45],
    arm_lower_r: [LEFT, -50],
  },
  twist: {
    spine_0: [UP, 10],
    spine_1: [UP, 10],
    spine_2: [UP, 10],
    spine_3: [UP, 10],
    neck_0: [UP, 15],
    head: [UP, 25],
    hand_l: [FORWARD, 30],
    hand_r: [FORWARD, -30],
  },
};
const GENERIC_BEND_DEGREES = 15;

/** Poses built on a rig: a hero's everyday movements, or for any other rig a slight bend of every joint. */
export function buildTestPoses(hierarchy: Hierarchy, bones: readonly RigBone[]): Pose[] {
  const animated = new Set(hierarchy.joints.filter(({ index }) => bones[index]?.role === "animated"));
  const build = (name: string, bendOf: (joint: Joint) => Bend | undefined): Pose => {
    const worlds = poseHierarchy(hierarchy, { local: (joint) => bent(joint, bendOf(joint)) });
    return {
      name,
      worlds: new Map([...animated].map((joint) => [joint.name.toLowerCase(), worlds[joint.index] ?? joint.world])),
    };
  };
  if (limbsOf(hierarchy).length > 0) {
    return Object.entries(HERO_POSES).map(([name, bends]) => {
      const byBone = new Map(Object.entries(bends));
      return build(name, (joint) => byBone.get(joint.name.toLowerCase()));
    });
  }
  return Object.entries({ "bent sideways": FORWARD, "bent forwards": LEFT, twist: UP }).map(([name, axis]) =>
    build(name, (joint) => (joint.parent && animated.has(joint) ? [axis, GENERIC_BEND_DEGREES] : undefined)),
  );
}

function bent({ local, world }: Joint, bend: Bend | undefined) {
  if (!bend) return undefined;
  const turn = quatFromAxisAngle(rotate(invertQuat(world.rotation), bend[0]), (bend[1] * Math.PI) / 180);
  return { ...local, rotation: multiplyQuats(local.rotation, turn) };
}
