import {
  add,
  compose,
  type Hierarchy,
  type Joint,
  poseHierarchy,
  type Quat,
  relativeTo,
  type Transform,
  type Vec3,
} from "@modmend/pose";
import { distance, normalizeQuat, scaled } from "@modmend/pose/internal";
import { limbsOf, type RigBone } from "../skin/bones.js";
import { eachWeight, type Skin } from "../skin/skin.js";
import { applyPose, type Pose } from "./pose.js";

/** How much of its motion a point of cloth takes from each bone, by position in the rig. */
type Shares = Map<number, number>;

/** Each round reaches one point further, and a cloth is a few dozen points long. */
const ROUNDS = 60;

/**
 * Gives a function like {@link applyPose}, under which cloth moves with the bones that it is sewn to. That is fit to look
 * at, and not to measure. The nearest limb would not do: a long sleeve hangs beside the hip.
 */
export function clothPoser(skin: Skin, bones: readonly RigBone[]): (pose: Pose) => Transform[] {
  const { hierarchy } = skin;
  const isCloth = (bone: number) => bones[bone]?.role === "simulated";
  const carriers = spread(seamsOf(skin, isCloth), isCloth);
  return (pose) => {
    const posed = applyPose(hierarchy, pose);
    const carried = (joint: Joint) =>
      blend(
        [...(carriers.get(joint.index) ?? nearestLimb(hierarchy, joint))].map(([bone, share]) => {
          const rest = hierarchy.joints[bone]?.world ?? joint.world;
          return [compose(posed[bone] ?? rest, relativeTo(rest, joint.world)), share];
        }),
      );
    return poseHierarchy(hierarchy, {
      world: (joint) => (isCloth(joint.index) ? carried(joint) : pose.worlds.get(joint.name.toLowerCase())),
    });
  };
}

/** For each point of cloth, how strongly it is joined to each bone that pulls on the same triangles. */
function seamsOf(skin: Skin, isCloth: (bone: number) => boolean): Map<number, Shares> {
  const pulls: [bone: number, weight: number][][] = Array.from({ length: skin.positions.length / 3 }, () => []);
  eachWeight(skin, (vertex, { bone }, weight) => bone >= 0 && pulls[vertex]?.push([bone, weight]));
  const seams = new Map<number, Shares>();
  for (let first = 0; first < skin.triangles.length; first += 3) {
    const all = [0, 1, 2].flatMap((corner) => pulls[skin.triangles[first + corner] ?? 0] ?? []);
    for (const [point, pull] of all.filter(([bone]) => isCloth(bone))) {
      const joined: Shares = seams.get(point) ?? new Map();
      seams.set(point, joined);
      for (const [bone, weight] of all) if (bone !== point) joined.set(bone, (joined.get(bone) ?? 0) + pull * weight);
    }
  }
  return seams;
}

/** Each point takes the mean of its neighbours' shares, so that no two neighbours move far apart. */
function spread(seams: ReadonlyMap<number, Shares>, isCloth: (bone: number) => boolean): Map<number, Shares> {
  const carriers = new Map<number, Shares>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [point, joined] of seams) {
      const sums: Shares = new Map();
      for (const [neighbour, strength] of joined) {
        for (const [bone, share] of isCloth(neighbour) ? (carriers.get(neighbour) ?? []) : [[neighbour, 1] as const])
          sums.set(bone, (sums.get(bone) ?? 0) + strength * share);
      }
      const total = [...sums.values()].reduce((sum, share) => sum + share, 0);
      if (total > 0) carriers.set(point, new Map([...sums].map(([bone, share]) => [bone, share / total])));
    }
  }
  return carriers;
}

function nearestLimb(hierarchy: Hierarchy, { world }: Joint): Shares {
  const away = (limb: Joint) => distance(limb.world.position, world.position);
  const [limb] = limbsOf(hierarchy).toSorted((a, b) => away(a) - away(b));
  return new Map(limb && [[limb.index, 1]]);
}

function blend(parts: readonly (readonly [Transform, number])[]): Transform | undefined {
  const [first] = parts[0] ?? [];
  if (!first) return undefined;
  let position: Vec3 = [0, 0, 0];
  let sum: Quat = [0, 0, 0, 0];
  for (const [{ position: own, rotation }, share] of parts) {
    // q and -q are the same rotation, and would cancel.
    const agrees = rotation.reduce((dot, part, axis) => dot + part * (first.rotation[axis] ?? 0), 0) >= 0;
    const [x, y, z, w] = rotation;
    const weight = agrees ? share : -share;
    sum = [sum[0] + weight * x, sum[1] + weight * y, sum[2] + weight * z, sum[3] + weight * w];
    position = add(position, scaled(own, share));
  }
  return { position, rotation: normalizeQuat(sum), scale: first.scale };
}
