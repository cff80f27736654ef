import { defineRule, type Verdict } from "@modmend/rule";
import { REBASE_CODES } from "../rebase/codes.js";
import type { SkeletonPair } from "../rebase/evidence.js";
import { gatherSkeletonPair, SKELETON_REPAIR } from "../rebase/gather.js";
import { judgeNarrow } from "../rebase/judge.js";

/**
 * Replaces a stale skeleton that holds nothing of the author's own with the game's exact bytes.
 */
export const equivalentSkeleton = /* @__PURE__ */ defineRule({
  ...SKELETON_REPAIR,
  id: "skeleton/equivalent",
  revision: 2,
  summary: "Inherits the game's skeleton when the mod's differs only in order, rounding and known helper bones.",
  codes: REBASE_CODES,
  gather: gatherSkeletonPair,
  judge: judgeEquivalentSkeleton,
});

/** The judgement of {@link equivalentSkeleton}. */
export function judgeEquivalentSkeleton(pair: SkeletonPair): Verdict {
  return judgeNarrow(pair, "equivalent");
}
