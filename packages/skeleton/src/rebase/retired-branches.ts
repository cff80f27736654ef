import { poseExcess, SAME_POSE } from "@modmend/pose";
import { type Refusal, refuse } from "@modmend/rule";
import { firstObjection } from "../first-objection.js";
import { excessValues } from "../reference-pose.js";
import { objectToRetired } from "./helpers.js";
import type { Pairing } from "./pair-bones.js";
import type { Rigs } from "./rigs.js";

/** Objects when the game still samples a bone below one that it retired. */
export function objectToSurvivors({ retired, pairs }: Pairing): Refusal | undefined {
  return firstObjection(retired, ({ name, childNames }) => {
    const survivor = childNames.find((child) => pairs.has(child));
    return survivor === undefined ? undefined : refuse("retired-bone-has-survivor", { bone: name, found: survivor });
  });
}

/**
 * A bone that is no longer sampled follows its parent by its bind pose. That is what the game does with its own copy of
 * the bone, so it is right when both models have the same one, and harmless when neither has any.
 */
export function objectToRetiredBranches(pairing: Pairing, rigs: Rigs): Refusal | undefined {
  const unexplained = pairing.retired.filter((bone) => objectToRetired(pairing, bone));
  return firstObjection(unexplained, ({ name: bone }) => {
    const [mod, game] = [rigs.mod.getIgnoringCase(bone), rigs.game.getIgnoringCase(bone)];
    if (!mod && !game) return undefined;
    if (!mod || !game)
      return refuse("retired-bone-changed", { bone, difference: `only ${mod ? "the mod's" : "the game's"} has it` });
    const [found, expected] = [mod.parent?.name ?? "none", game.parent?.name ?? "none"];
    if (found !== expected) {
      const difference = `its parent is ${found}, where the game has ${expected}`;
      return refuse("retired-bone-changed", { bone, difference, found, expected });
    }
    const excess = poseExcess(mod.local, game.local, SAME_POSE);
    return excess && refuse("retired-bone-changed", { bone, ...excessValues(excess) });
  });
}
