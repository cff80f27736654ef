import type { Joint } from "@modmend/pose";
import type { Bone } from "@modmend/resource/model";

/**
 * Adds the game's bones after the mod's, so that no index moves. Each takes its local pose, sphere and flags from the
 * game, and its parent by name. Parents must be in `rig` or among `added`.
 */
export function appendBones(rig: readonly Bone[], gameRig: readonly Bone[], added: readonly Joint[]): Bone[] {
  const indices = new Map([...rig, ...added].map(({ name }, index) => [name, index]));
  const appended = added.flatMap(({ index, parent }) => {
    const bone = gameRig[index];
    return bone ? { ...bone, parent: (parent && indices.get(parent.name)) ?? -1 } : [];
  });
  return [...rig, ...appended];
}

/** The cloth compiler names its bones like `$cloth_m1p74`, and differently each time. */
export function isGeneratedBone({ name }: { name: string }): boolean {
  return name.startsWith("$");
}
