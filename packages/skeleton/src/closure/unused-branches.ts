import { buildHierarchy, hasValidRotation } from "@modmend/pose";
import { quatNorm } from "@modmend/pose/internal";
import type { SkeletonBone } from "@modmend/resource/skeleton";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { proven } from "@modmend/rule/internal";
import { worldDisagreement } from "../reference-pose.js";

const remedy = "Add the bone to the model's rig and recompile it against the current game.";

/** The refusals of {@link proveUnusedBranches}. Spread them into the `codes` of a rule that returns them. */
export const UNUSED_BRANCH_CODES = {
  "branch-unanchored": { message: "Sampled bone {bone} is a root that neither model has.", remedy },
  "branch-has-mapped-bone": {
    message: "Sampled bone {bone} is in neither model, but its descendant {found} is in one of them.",
    remedy,
  },
  "branch-reference-invalid": {
    message: "The game's animation skeleton is not consistent at bone {bone}: {difference}.",
    remedy: "Verify the game's files.",
  },
} as const satisfies Record<string, CodeDefinition>;

/**
 * Proves that the sampled bones which no model has form whole branches below a bone that a model does have, so that
 * they deform nothing. `skeleton` must be the game's own, which {@link proveAnimationClosure} shows.
 *
 * @param modelBones The bone names of the authored model and of the current one, together.
 */
export function proveUnusedBranches(
  skeleton: readonly SkeletonBone[],
  modelBones: Iterable<string>,
): Proof<{ unused: ReadonlySet<string> }> {
  const { faults } = buildHierarchy(skeleton);
  if (faults) return refuse("branch-reference-invalid", { bone: faults[0].bone, difference: faults[0].kind });
  const mapped = new Set([...modelBones].map((name) => name.toLowerCase()));
  const isUnused = (bone: SkeletonBone) => !mapped.has(bone.name.toLowerCase());
  for (const bone of skeleton) {
    const parent = skeleton[bone.parent];
    if (!parent && isUnused(bone)) return refuse("branch-unanchored", { bone: bone.name });
    if (parent && isUnused(parent) && !isUnused(bone)) {
      return refuse("branch-has-mapped-bone", { bone: parent.name, found: bone.name });
    }
  }
  const unused = skeleton.filter(isUnused);
  for (const bone of unused) {
    const fault = rotationFault(bone) ?? worldDisagreement(bone, skeleton);
    if (fault) return refuse("branch-reference-invalid", fault);
  }
  return proven({ unused: new Set(unused.map(({ name }) => name)) });
}

function rotationFault({ name, local, world }: SkeletonBone) {
  const invalid = [local, world].find((pose) => !hasValidRotation(pose));
  return invalid && { bone: name, difference: `the rotation's norm is ${quatNorm(invalid.rotation)}; it must be 1` };
}
