import { fileName } from "@modmend/binary/internal";
import { counted, listed } from "@modmend/plan/internal";
import type { Verdict } from "@modmend/rule";
import { defineRule, report } from "@modmend/rule";
import type { Question } from "@modmend/rule/internal";
import { chosen, detail } from "@modmend/rule/internal";
import { assess, isLacking } from "../compare/assess.js";
import { type Comparison, winningCopy } from "../compare/comparison.js";
import { outlineFact } from "../compare/facts.js";
import { replay } from "../compare/replay.js";
import { bringStyles, STYLES_MISSING } from "../layout/bring-styles.js";
import { isPanel, layoutDialect } from "../layout/dialect.js";
import { gatherLayout, type LayoutEvidence } from "../layout/gather-layout.js";
import { proveGraft } from "../layout/prove-graft.js";
import { align } from "../tree/align.js";
import { describeChanges } from "../tree/describe-changes.js";
import { nameParts, subtree } from "../tree/part.js";

const MASK = "mask";

/**
 * Offers the game's own layout in place of one that may make the game exit and that no other rule can repair. The
 * mod's other files stay in effect.
 */
export const layoutMask = defineRule({
  id: "hud/mask",
  revision: 1,
  phase: "interface",
  summary: "Offers the game's own layout in place of one that cannot be repaired.",
  symptom: "crashRisk",
  repairs: true,
  extensions: ["vxml_c"],
  combines: "fixed",
  facts: [outlineFact],
  supersedes: ["hud/missing-panel"],
  codes: {
    masked: {
      message:
        "The game's own layout takes the place of the mod's, because {why}. The mod's changes to it have no effect.",
      remedy: "Look for a newer version of the mod. Its author should start again from today's layout.",
      symptom: "interface",
    },
    "styles-missing": STYLES_MISSING,
  },
  gather: (context) =>
    gatherLayout(context, (comparison) => context.file.source !== "repair" && whyMask(comparison) !== undefined),
  judge: judgeLayoutMask,
});

/** The judgement of {@link layoutMask}. */
export function judgeLayoutMask(evidence: LayoutEvidence): Verdict {
  const { comparison, repaired } = evidence;
  const { path, game, winner } = comparison;
  const why = repaired ? undefined : whyMask(comparison);
  if (!why) return {};
  const question = maskQuestion(comparison, why);
  if (chosen(question, comparison.answers) !== MASK) return { review: [question] };
  const original = winningCopy(comparison)?.tree ?? { ...game.tree, children: [] };
  const styles = bringStyles(evidence, { layout: game.tree, original, isDeleted: () => false });
  const message = `Uses the game's own ${fileName(path)}, because the game may exit with that of ${winner.name}: ${why}.`;
  return {
    outputs: game.resource ? [{ content: game.resource }, ...styles.outputs] : [],
    repairs: [{ message }],
    findings: [report("masked", { why }), ...styles.findings],
    review: [question],
  };
}

function whyMask(comparison: Comparison): string | undefined {
  const copy = winningCopy(comparison);
  if (!copy) {
    // The game may well read a format that is too new, or a file that is too large, for this library.
    const { code = "", reason = "" } = comparison.unreadable[0]?.error ?? {};
    return /^unsupported-|^limit-exceeded$/.test(code) ? undefined : `it cannot be read (${reason})`;
  }
  const assessment = assess(copy, comparison);
  if (isLacking(assessment)) {
    const proof = proveGraft(copy.tree, comparison.game.tree, {
      isDeleted: assessment.wasDeleted,
      keepsType: new Set(),
    });
    return proof.refused ? "today's panels cannot be fitted into it" : undefined;
  }
  // A layout that is rewritten anyway can do without the include, which hud/missing-panel offers.
  if (copy.missingSheets.length === 0 || replay(comparison).tree) return undefined;
  return `it includes ${listed(copy.missingSheets)}, which nothing provides`;
}

function maskQuestion(comparison: Comparison, why: string): Question {
  const { path, winner } = comparison;
  const losses = lossesOf(comparison);
  const count = losses.length > 0 ? `the ${counted(losses.length, "change")}` : "every change";
  return {
    kind: "mask",
    key: `mask:${path}:${winner.id}`,
    resource: path,
    mods: [winner.id],
    message: `The game may exit with ${winner.name}'s ${fileName(path)}, because ${why}. With the game's own layout in its place, you lose ${count} that the mod makes to this part of the interface. Its other files still apply.`,
    options: [
      { id: MASK, label: "Use the game's own layout", recommended: true },
      { id: "keep", label: "Keep the mod's layout; the game may exit" },
    ],
    default: MASK,
    details: detail("What you lose", losses),
    decided: true,
    player: {
      topic: "mask",
      message: "What {mods} does to {about} may crash the game, and cannot be repaired.",
      labels: {
        [MASK]: "Show that as in the game without mods, and keep the rest of the mod",
        keep: "Keep the mod's version, although the game may crash",
      },
    },
  };
}

function lossesOf(comparison: Comparison): string[] {
  const copy = winningCopy(comparison);
  if (!copy) return [];
  const { trees, changes } = assess(copy, comparison);
  if (changes) return describeChanges(trees, changes).edits.map(({ path }) => path);
  const { forward } = align(copy.tree, comparison.game.tree, layoutDialect);
  const names = nameParts(copy.tree, layoutDialect);
  const own = subtree(copy.tree).filter((part) => !forward.has(part) && (isPanel(part) || part.children.length === 0));
  return own.map((part) => names.get(part) ?? part.tag);
}
