import { defineRule, type Verdict } from "@modmend/rule";
import { LEFT_TO_OVERLAY } from "@modmend/rule/internal";
import type { Comparison } from "../compare/comparison.js";
import { outlineFact } from "../compare/facts.js";
import { gatherComparison } from "../compare/gather-comparison.js";
import { hudKind } from "../compare/hud-kind.js";
import { judgeReplay, OVERRIDDEN } from "../compare/replay-verdict.js";

/**
 * Replays an author's added, moved and removed panels, attributes, includes and snippets on today's layout, and merges
 * the mods that share one. A current layout that no other mod shares stays as it is.
 */
export const layoutRebase = defineRule({
  id: "hud/rebase",
  revision: 2,
  phase: "interface",
  summary: "Replays the author's changes on today's layout, and merges the mods that share one.",
  symptom: "interface",
  unreadableSymptom: "crashRisk",
  repairs: true,
  extensions: ["vxml_c"],
  kind: hudKind,
  combines: "fixed",
  facts: [outlineFact],
  codes: {
    "edit-stranded": {
      message: "The mod changes {place}, which the game has removed. That change has no effect after the repair.",
      remedy: "Make the change again on today's layout, if it is still wanted.",
      impact: "symptom",
    },
    overridden: OVERRIDDEN,
    ...LEFT_TO_OVERLAY,
    "replay-malformed": {
      message: "Replaying the changes would leave the layout, or one of its snippets, without exactly one top panel.",
      remedy: "Make the changes again on today's layout.",
      impact: "symptom",
    },
  },
  gather: (context) => context.shared(gatherComparison, context.path),
  judge: judgeLayoutRebase,
});

/** The judgement of {@link layoutRebase}. */
export function judgeLayoutRebase(comparison: Comparison): Verdict {
  return judgeReplay(comparison);
}
