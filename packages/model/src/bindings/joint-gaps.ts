import type { Hierarchy, Joint } from "@modmend/pose";
import { invert, poseHierarchy, transformPoint } from "@modmend/pose";
import { distance } from "@modmend/pose/internal";
import type { Bone } from "@modmend/resource/model";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";

/**
 * In a vanilla hero's clips, 84 of 93 bones stay within 0.6 units of their place on their parent. The other nine travel
 * 1.9 or more. A rig that is the game's but for a 2% change of size opens a thigh by 0.4.
 */
const MAX_JOINT_GAP = 0.6;

/** A model's bones, as stored and resolved. */
export interface ResolvedRig {
  readonly bones: readonly Bone[];
  readonly hierarchy: Hierarchy;
}

/** The joints that have geometry on both sides: on the bone or below it, and on one of its ancestors. */
function jointsInMesh({ bones, hierarchy }: ResolvedRig): Joint[] {
  const deforms = ({ index }: Joint) => (bones[index]?.sphere ?? 0) > 0;
  const [above, below] = [new Set<Joint>(), new Set<Joint>()];
  for (const joint of hierarchy.depthFirst)
    if (joint.parent && (deforms(joint.parent) || above.has(joint.parent))) above.add(joint);
  for (const joint of hierarchy.depthFirst.toReversed())
    if (deforms(joint) || joint.children.some((child) => below.has(child))) below.add(joint);
  return [...above].filter((joint) => below.has(joint));
}

/** By bone: how far the skeleton's reference pose puts it from where its parent's part of the mesh expects it. */
function measureGaps(rig: ResolvedRig, skeleton: Hierarchy): Map<string, number> {
  const posed = poseHierarchy(rig.hierarchy, { world: ({ name }) => skeleton.get(name)?.world });
  const gaps = new Map<string, number>();
  for (const { name, index, parent, world } of jointsInMesh(rig)) {
    const [own, above] = [posed[index], posed[parent?.index ?? -1]];
    if (!own || !above || !parent) continue;
    const expected = transformPoint(above, transformPoint(invert(parent.world), world.position));
    gaps.set(name, distance(expected, own.position));
  }
  return gaps;
}

/**
 * Proves that a mesh holds together in the game's poses, as the game's own model does. Turning a bone changes no gap,
 * so the reference pose stands for every pose that bends the same skeleton.
 */
export function proveJointsHold(rig: ResolvedRig, game: ResolvedRig, skeleton: Hierarchy): Proof<{ jointGap: number }> {
  const vanilla = measureGaps(game, skeleton);
  const joints = [...measureGaps(rig, skeleton)].map(([bone, found]) => {
    return { bone, found, limit: MAX_JOINT_GAP + (vanilla.get(bone) ?? 0) };
  });
  const [worst] = joints.filter(({ found, limit }) => !(found <= limit)).sort((a, b) => b.found - a.found);
  return worst ? refuse("joint-gap", worst) : proven({ jointGap: Math.max(0, ...joints.map(({ found }) => found)) });
}
