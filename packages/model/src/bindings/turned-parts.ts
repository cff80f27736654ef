import type { Vec3 } from "@modmend/pose";
import { relativeTo, toMatrix, transformPoint } from "@modmend/pose";
import { distance, largestDifference } from "@modmend/pose/internal";
import type { Model } from "@modmend/resource/model";
import { type Refusal, refuse } from "@modmend/rule";
import type { JointPair } from "../rig/same-bones.js";
import type { ModelPair } from "../step.js";

/** A position that a model stores relative to a bone. */
interface Part {
  readonly name: string;
  readonly bone: string;
  readonly offset: Vec3;
}

/** A part counts as fitted to one set of axes when that puts it under half as far from the game's as the other does. */
const CLEARLY_NEARER = 0.5;

function partsOf({ meshes }: Model): Part[] {
  const mesh = meshes.find(({ attachments }) => attachments.length > 0) ?? meshes[0];
  const points = (mesh?.attachments ?? []).flatMap(({ name, influences }) =>
    influences.map(({ bone, offset }) => ({ name: `attachment ${name}`, bone, offset })),
  );
  const boxes = (mesh?.hitboxSets ?? []).flatMap(({ hitboxes }) =>
    hitboxes.map(({ name, bone, max }) => ({ name: `hitbox ${name}`, bone, offset: max })),
  );
  return [...points, ...boxes].map((part) => ({ ...part, bone: part.bone.toLowerCase() }));
}

/** The model-space pose that each bone had when the ragdoll and the cloth were compiled. */
function physicsPoses({ resource }: Model): Map<string, number[]> {
  const physics = resource.has("PHYS") ? resource.kv3("PHYS").object() : undefined;
  const poses = physics?.optionalArray("m_bindPose")?.arrays() ?? [];
  const names = physics?.optionalArray("m_boneNames")?.strings() ?? [];
  return new Map(names.map((name, at) => [name.toLowerCase(), poses[at]?.numbers() ?? []]));
}

/**
 * Attachments, hitboxes and physics are stored relative to bones, and are kept as they are when `joints` take the game's
 * axes. That is right for parts that were copied from the game's model, so this objects to any that was fitted anew.
 */
export function objectToTurnedParts(pair: ModelPair, joints: readonly JointPair[]): Refusal | undefined {
  if (joints.length === 0) return undefined;
  const [own, vanilla, physics] = [partsOf(pair.mod), partsOf(pair.game), physicsPoses(pair.mod)];
  for (const { mod, game } of joints) {
    const bone = mod.name.toLowerCase();
    const object = (part: string) => refuse("parts-follow-axes", { bone: mod.name, part });
    const compiled = physics.get(bone);
    if (
      compiled &&
      largestDifference(compiled, toMatrix(mod.world)) < largestDifference(compiled, toMatrix(game.world))
    )
      return object("its physics");
    for (const { name, offset } of own.filter((part) => part.bone === bone)) {
      const original = vanilla.find((part) => part.bone === bone && part.name === name)?.offset;
      if (!original) continue;
      // A point on the root may be in the camera frame from before the update, or after it.
      const [x, y, z] = original;
      const forms: Vec3[] = mod.parent ? [original] : [original, [y, z, x], [z, x, y]];
      const nearest = (found: Vec3) => Math.min(...forms.map((form) => distance(found, form)));
      const refitted = nearest(transformPoint(relativeTo(game.world, mod.world), offset));
      if (refitted < CLEARLY_NEARER * nearest(offset) - 0.001) return object(name);
    }
  }
  return undefined;
}
