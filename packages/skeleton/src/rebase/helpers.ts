import { poseExcess, SAME_POSE } from "@modmend/pose";
import { type Refusal, refuse } from "@modmend/rule";
import { excessValues } from "../reference-pose.js";
import { type NamedBone, type Pairing, survivingParent } from "./pair-bones.js";

// These names are narrow conventions of the game. No other leaf is safe to add or drop on its name alone.
const END_MARKER = /_end(_[LR])?$/;
const TWIST = /^(.+)_TWIST\d*$/;
const ADDED_TO_ROOT = "attachWorld";
const RETIRED_UNDER = [
  ["scapulaAimUp_JNT", "spine_3"],
  ["knee_helper_L", "leg_upper_L"],
  ["knee_helper_R", "leg_upper_R"],
] as const;

function isNamedAsHelper({ name, parentName }: NamedBone): boolean {
  if (parentName === undefined) return false;
  if (END_MARKER.test(name) || TWIST.exec(name)?.[1] === parentName) return true;
  return RETIRED_UNDER.some(([helper, parent]) => name === helper && parentName === parent);
}

/** Objects unless a bone that the game no longer samples is a known helper leaf under a surviving bone. */
export function objectToRetired(pairing: Pairing, bone: NamedBone): Refusal | undefined {
  const unmatched = (name: string | undefined) => refuse("bone-unmatched", { bone: name, whose: "the mod's" });
  if (!isNamedAsHelper(bone)) return unmatched(bone.name);
  const [child] = bone.childNames;
  if (child !== undefined) return refuse("helper-has-children", { bone: bone.name, found: child });
  return survivingParent(pairing, bone) ? undefined : unmatched(bone.parentName);
}

/** Objects unless a bone that the game added is the known leaf on an unchanged root. */
export function objectToAdded(pairing: Pairing, bone: NamedBone): Refusal | undefined {
  const root = survivingParent(pairing, bone);
  if (bone.name !== ADDED_TO_ROOT || !root || root.game.parentName !== undefined) {
    return refuse("bone-unmatched", { bone: bone.name, whose: "the game's" });
  }
  const [child] = bone.childNames;
  if (child !== undefined) return refuse("helper-has-children", { bone: bone.name, found: child });
  const excess =
    poseExcess(root.mod.local, root.game.local, SAME_POSE) ?? poseExcess(root.mod.world, root.game.world, SAME_POSE);
  return excess && refuse("root-changed", { bone: bone.name, root: root.game.name, ...excessValues(excess) });
}
