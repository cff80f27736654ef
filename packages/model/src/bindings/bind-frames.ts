import type { Hierarchy, Joint, Transform } from "@modmend/pose";
import {
  ancestorsOf,
  angleBetween,
  fitUniformSize,
  invert,
  multiplyMatrices,
  relativeTo,
  toMatrix,
  transformPoint,
  UNIFORM_SIZE,
} from "@modmend/pose";
import { distance, scaled } from "@modmend/pose/internal";
import type { InverseBind } from "@modmend/resource/internal";
import type { MeshBone, Model } from "@modmend/resource/model";
import { readModel, withMeshBones, withRig } from "@modmend/resource/model";
import type { Proof } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { isGeneratedBone } from "../rig/append-bones.js";
import type { RigPair } from "../rig/hierarchies.js";
import type { JointPair } from "../rig/same-bones.js";
import { isNearGameSize } from "../rig/size.js";
import type { ModelPair } from "../step.js";
import { objectToTurnedParts } from "./turned-parts.js";

/** In units. Recompiling a real hero has moved the end of a long chain by 0.011. */
const SAME_PLACE = 0.05;
/** In radians. Across a thigh this is 0.2 units, and exporters' noise is under 0.001. */
const SAME_AXES = 0.01;

/** The bones that are where the game's are at one size, provided that every animated bone with geometry is. */
function matchJoints(model: Model, rigs: RigPair, skeleton: Hierarchy) {
  const shared = rigs.mod.depthFirst.flatMap((mod) => {
    const game = isGeneratedBone(mod) ? undefined : rigs.game.get(mod.name);
    return game ? { mod, game } : [];
  });
  const deforming = shared.filter(({ mod }) => (model.rig[mod.index]?.sphere ?? 0) > 0 && skeleton.get(mod.name));
  const { factor } = fitUniformSize(deforming.map(({ mod, game }) => [mod.world.position, game.world.position]));
  const coincides = ({ mod, game }: JointPair) =>
    distance(mod.world.position, scaled(game.world.position, factor)) <= SAME_PLACE;
  if (!isNearGameSize(factor) || !deforming.every(coincides)) return undefined;
  return { size: factor, pairs: shared.filter(coincides) };
}

/**
 * A bone that points another way may be posed, or only have other axes. It has other axes when a bone below it stayed
 * in place although that pose would have moved it. Where nothing below tells, it goes with its parent.
 */
function findTurnedAxes(pairs: readonly JointPair[], size: number): Set<Joint> {
  const gameOf = new Map(pairs.map(({ mod, game }) => [mod, game]));
  const differs = (joint: Joint, { world }: Joint) => angleBetween(joint.world.rotation, world.rotation) > SAME_AXES;
  const turned = new Set<Joint>();
  for (const { mod: below } of pairs) {
    for (const joint of ancestorsOf(below)) {
      const game = gameOf.get(joint);
      if (!game || turned.has(joint) || !differs(joint, game)) continue;
      const offset = transformPoint(
        invert({ ...game.world, position: joint.world.position, scale: size }),
        below.world.position,
      );
      if (distance(transformPoint({ ...joint.world, scale: size }, offset), below.world.position) > 2 * SAME_PLACE)
        turned.add(joint);
    }
  }
  for (const { mod, game } of pairs) if (mod.parent && turned.has(mod.parent) && differs(mod, game)) turned.add(mod);
  return turned;
}

/** The box is only for culling. One around the whole sphere holds the geometry along any axes. */
function rebound(bone: MeshBone, change: Transform): MeshBone {
  const radius = bone.sphere * change.scale;
  const box = bone.node
    .optionalObject("m_bbox")
    ?.with("m_vecCenter", [0, 0, 0])
    .with("m_vecSize", [radius, radius, radius]);
  const inverseBind = [...multiplyMatrices(toMatrix(change), bone.inverseBind)] as unknown as InverseBind;
  return {
    ...bone,
    inverseBind,
    node: box && radius > 0 ? bone.node.with("m_bbox", box).with("m_flSphereRadius", radius) : bone.node,
  };
}

/** Gives bones other model-space bind frames. Inverse binds follow, so that the model is the same at rest. */
function withFrames(model: Model, rig: Hierarchy, frames: ReadonlyMap<Joint, Transform>): Model {
  const frameOf = (joint: Joint) => frames.get(joint) ?? joint.world;
  const bones = model.rig.map((bone, index) => {
    const joint = rig.joints[index];
    if (!joint || !(frames.has(joint) || (joint.parent && frames.has(joint.parent)))) return bone;
    return { ...bone, local: joint.parent ? relativeTo(frameOf(joint.parent), frameOf(joint)) : frameOf(joint) };
  });
  const rebind = (bone: MeshBone) => {
    const joint = rig.getIgnoringCase(bone.name);
    return joint && frames.has(joint) ? rebound(bone, relativeTo(frameOf(joint), joint.world)) : bone;
  };
  const rigged = withRig(model.resource, bones);
  return readModel(model.meshes.reduce((draft, mesh) => withMeshBones(draft, mesh, mesh.bones.map(rebind)), rigged));
}

/**
 * Gives bones the game's axes and scale where that is exact: every animated joint is where the game's is, so the mesh
 * was modelled in the game's pose. Any other rig is returned as it is. No vertex and no joint moves.
 */
export function correctBindFrames(
  pair: ModelPair,
  rigs: RigPair,
  skeleton: Hierarchy,
): Proof<{ model: Model; corrected: number }> {
  const { size = 1, pairs = [] } = matchJoints(pair.mod, rigs, skeleton) ?? {};
  const turned = findTurnedAxes(pairs, size);
  const frames = new Map<Joint, Transform>();
  const refitted: JointPair[] = [];
  for (const { mod, game } of pairs) {
    const scale = size * game.world.scale;
    const resize = mod.world.scale / scale;
    if (!turned.has(mod) && Math.abs(resize - 1) <= UNIFORM_SIZE.change) continue;
    frames.set(mod, { ...mod.world, scale, rotation: (turned.has(mod) ? game : mod).world.rotation });
    if (turned.has(mod) || !isNearGameSize(resize * size)) refitted.push({ mod, game });
  }
  if (frames.size === 0) return proven({ model: pair.mod, corrected: 0 });
  return (
    objectToTurnedParts(pair, refitted) ??
    proven({ model: withFrames(pair.mod, rigs.mod, frames), corrected: frames.size })
  );
}
