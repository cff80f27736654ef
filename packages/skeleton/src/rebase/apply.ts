import { listed } from "@modmend/plan/internal";
import type { Resource } from "@modmend/resource";
import { readSkeleton, type Skeleton, withMasks, withMaskWeights, withPosesFrom } from "@modmend/resource/skeleton";
import type { RepairNote } from "@modmend/rule";
import type { MergedMask } from "./masks.js";
import type { Rebase } from "./narrow.js";
import { largestPoseDifferences } from "./poses.js";

/** The game's skeleton, carrying what the rebase keeps of the mod's. */
export function applyRebase({ keepsPoses, masks }: Rebase, mod: Skeleton, game: Skeleton): Resource {
  const posed = keepsPoses ? readSkeleton(withPosesFrom(game, mod)) : game;
  const resolve = (merged: MergedMask) => {
    const mask = (merged.from === "mod" ? mod : game).masks[merged.index];
    if (!mask) throw new RangeError(`The ${merged.from} skeleton has no mask ${merged.index}`);
    return merged.from === "mod" ? withMaskWeights(mask, merged.weights) : mask;
  };
  return masks ? withMasks(posed, masks.map(resolve)) : posed.resource;
}

export function describeRebase({ pairing, keepsPoses, masks }: Rebase): RepairNote {
  const masksKept = masks?.filter(({ from }) => from === "mod").length ?? 0;
  const kept = [...(keepsPoses ? ["reference poses"] : []), ...(masksKept > 0 ? ["mask weights"] : [])];
  return {
    message:
      kept.length > 0
        ? `Moved the animation skeleton to the game's current layout, keeping the mod's ${listed(kept)}.`
        : "Replaced the animation skeleton with the game's current one; it held no changes of the mod's own.",
    proof: {
      survivingBones: pairing.pairs.size,
      retiredBones: pairing.retired.length,
      addedBones: pairing.added.length,
      masksKept,
      ...largestPoseDifferences(pairing),
    },
  };
}
