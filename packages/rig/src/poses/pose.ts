import { type Hierarchy, poseHierarchy, type Transform } from "@modmend/pose";

/** One moment of an animation, as the game hands it to a model: model-space poses by bone name, in lower case. */
export interface Pose {
  name: string;
  worlds: ReadonlyMap<string, Transform>;
}

/** Every bone's model-space pose. Bones that the pose does not name follow their parents, as they do in the game. */
export function applyPose(hierarchy: Hierarchy, { worlds }: Pose): Transform[] {
  return poseHierarchy(hierarchy, { world: ({ name }) => worlds.get(name.toLowerCase()) });
}
