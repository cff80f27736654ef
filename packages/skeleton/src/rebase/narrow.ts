import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { faultValues, findSkeletonFaults } from "../faults.js";
import { firstObjection } from "../first-objection.js";
import type { SkeletonSummary } from "../summary.js";
import { objectToAdded, objectToRetired } from "./helpers.js";
import { type MergedMask, mergeMasks, objectToAnyMaskChange } from "./masks.js";
import { objectToParents, type Pairing, pairBones } from "./pair-bones.js";
import { objectToAnyPoseChange, objectToDrift } from "./poses.js";
import { objectToSettings } from "./settings.js";

/** How far a repair may go, from the least invasive. */
export type RebaseLevel = "equivalent" | "masks" | "pose-drift";

/** What a repair carries from the mod onto the game's skeleton. With neither, it is the game's file as it is. */
export interface Rebase {
  readonly pairing: Pairing;
  readonly keepsPoses: boolean;
  readonly masks: readonly MergedMask[] | undefined;
}

export function pairSoundSkeletons(mod: SkeletonSummary, game: SkeletonSummary): Proof<Pairing> {
  const objectTo = (skeleton: SkeletonSummary, whose: string) => {
    const [fault] = findSkeletonFaults(skeleton);
    return fault && refuse("skeleton-damaged", { whose, ...faultValues(fault) });
  };
  return objectTo(mod, "The mod's") ?? objectTo(game, "The game's") ?? proven(pairBones(mod, game));
}

/** The least invasive rebase, up to `level`, that the two skeletons justify by themselves. */
export function proveNarrowRebase(pairing: Pairing, level: RebaseLevel): Proof<Rebase> {
  const objection = objectToBones(pairing) ?? objectToParents(pairing) ?? objectToSettings(pairing);
  if (objection) return objection;
  const poseChange = objectToAnyPoseChange(pairing);
  const poseObjection = poseChange && level === "pose-drift" ? objectToDrift(pairing) : poseChange;
  if (poseObjection) return poseObjection;
  if (level === "equivalent")
    return objectToAnyMaskChange(pairing) ?? proven({ pairing, keepsPoses: false, masks: undefined });
  return withAuthoredMasks(pairing, poseChange !== undefined);
}

/** Completes a rebase with the author's masks, where they are not the game's. */
export function withAuthoredMasks(pairing: Pairing, keepsPoses: boolean): Proof<Rebase> {
  if (!objectToAnyMaskChange(pairing)) return proven({ pairing, keepsPoses, masks: undefined });
  const merged = mergeMasks(pairing);
  return merged.refused ? merged : proven({ pairing, keepsPoses, masks: merged.masks });
}

function objectToBones(pairing: Pairing): Refusal | undefined {
  return (
    firstObjection(pairing.retired, (bone) => objectToRetired(pairing, bone)) ??
    firstObjection(pairing.added, (bone) => objectToAdded(pairing, bone))
  );
}
