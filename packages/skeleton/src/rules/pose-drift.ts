import { defineRule, type Verdict } from "@modmend/rule";
import { REBASE_CODES } from "../rebase/codes.js";
import type { SkeletonPair } from "../rebase/evidence.js";
import { gatherSkeletonPair, SKELETON_REPAIR } from "../rebase/gather.js";
import { judgeNarrow } from "../rebase/judge.js";

/**
 * Adopts the game's bone order. The author's reference poses, their encoding and the mask weights stay as they are.
 */
export const poseDrift = /* @__PURE__ */ defineRule({
  ...SKELETON_REPAIR,
  id: "skeleton/pose-drift",
  revision: 2,
  summary: "Moves a skeleton whose poses have drifted slightly to the game's layout, keeping the author's exact poses.",
  codes: REBASE_CODES,
  supersedes: ["skeleton/equivalent", "skeleton/masks"],
  gather: gatherSkeletonPair,
  judge: judgePoseDrift,
});

/** The judgement of {@link poseDrift}. */
export function judgePoseDrift(pair: SkeletonPair): Verdict {
  return judgeNarrow(pair, "pose-drift");
}
