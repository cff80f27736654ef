import { defineRule, type Verdict } from "@modmend/rule";
import { REBASE_CODES } from "../rebase/codes.js";
import type { SkeletonPair } from "../rebase/evidence.js";
import { gatherSkeletonPair, SKELETON_REPAIR } from "../rebase/gather.js";
import { judgeNarrow } from "../rebase/judge.js";

/**
 * Adopts the game's bones and poses. The author's weights and extra masks stay; retired bones leave the masks, and
 * added bones and masks come from the game.
 */
export const skeletonMasks = /* @__PURE__ */ defineRule({
  ...SKELETON_REPAIR,
  id: "skeleton/masks",
  revision: 2,
  summary: "Moves a skeleton to the game's layout, keeping the author's mask weights and extra masks.",
  codes: REBASE_CODES,
  supersedes: ["skeleton/equivalent"],
  gather: gatherSkeletonPair,
  judge: judgeSkeletonMasks,
});

/** The judgement of {@link skeletonMasks}. */
export function judgeSkeletonMasks(pair: SkeletonPair): Verdict {
  return judgeNarrow(pair, "masks");
}
