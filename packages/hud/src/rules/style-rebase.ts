import { defineRule, report, type Verdict } from "@modmend/rule";
import { LEFT_TO_OVERLAY } from "@modmend/rule/internal";
import type { Comparison } from "../compare/comparison.js";
import { outlineFact } from "../compare/facts.js";
import { gatherComparison } from "../compare/gather-comparison.js";
import { hudKind } from "../compare/hud-kind.js";
import { judgeReplay, OVERRIDDEN } from "../compare/replay-verdict.js";

/**
 * Replays an author's rules and declarations on today's stylesheet in cascade order, and merges the mods that share
 * one. It also refreshes a copy of one of the game's sheets that a mod imports from another path. Without a baseline,
 * a sheet that is mostly a copy gets the game's missing rules, and any other is left as it is.
 */
export const styleRebase = defineRule({
  id: "hud/style-rebase",
  revision: 2,
  phase: "interface",
  summary: "Replays the author's changes on today's stylesheet, and merges the mods that share one.",
  symptom: "interface",
  repairs: true,
  extensions: ["vcss_c"],
  kind: hudKind,
  combines: "fixed",
  facts: [outlineFact],
  codes: {
    overridden: OVERRIDDEN,
    ...LEFT_TO_OVERLAY,
    "css-unreadable": {
      message: "The sheet is left as it is, because its rules cannot be told apart: {reason}.",
      remedy: "Correct the CSS and recompile it.",
      impact: "symptom",
    },
  },
  gather: (context) => context.shared(gatherComparison, context.path),
  judge: judgeStyleRebase,
});

/** The judgement of {@link styleRebase}. */
export function judgeStyleRebase(comparison: Comparison): Verdict {
  const verdict = judgeReplay(comparison);
  // Damage to the compiled file is for hud/references to report. The engine may be more forgiving of bad CSS.
  const unparsed = comparison.unreadable
    .filter(({ error }) => error.code === "invalid-css" || error.code === "limit-exceeded")
    .map(({ mod, error: { reason, line, column } }) => {
      const place = line === undefined ? undefined : `line ${line}, column ${column}`;
      return report("css-unreadable", { mod: mod.id, reason, place });
    });
  return { ...verdict, findings: [...(verdict.findings ?? []), ...unparsed] };
}
