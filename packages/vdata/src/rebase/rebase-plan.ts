import type { Merge } from "@modmend/history";
import type { Question } from "@modmend/rule";
import { mergeWithAnswers } from "./conflicts.js";
import type { RebaseEvidence } from "./evidence.js";
import { type Decision, decide } from "./uncertain.js";

/** The merge of one path's copies, with the choices behind it. */
export interface RebasePlan {
  /** One for each copy, in load order. */
  readonly decisions: readonly Decision[];
  readonly merge: Merge;
  readonly questions: readonly Question[];
  /** Whether the game, as it loads the mods now, gets anything other than the merge. */
  readonly isNeeded: boolean;
  /** Whether another tool's repair of the path is left in place, since ours would rest on an uncertain baseline. */
  readonly leftToOverlay: boolean;
}

const plans = new WeakMap<RebaseEvidence, RebasePlan>();

/** Worked out once for each evidence, which the rules that run on the merged table ask about again. */
export function planRebase(evidence: RebaseEvidence): RebasePlan {
  const plan = plans.get(evidence) ?? makePlan(evidence);
  plans.set(evidence, plan);
  return plan;
}

function makePlan(evidence: RebaseEvidence): RebasePlan {
  const hasLooks = !evidence.path.endsWith(".vsndevts_c");
  const decisions = evidence.copies.map((copy) => decide(copy, evidence, hasLooks));
  const merged = decisions.filter((decision) => decision.takesPart);
  const { merge, questions } = mergeWithAnswers(evidence, merged);
  const [first] = merged;
  return {
    decisions,
    merge,
    questions: [...decisions.flatMap((decision) => decision.question ?? []), ...questions],
    isNeeded: first !== undefined && !merge.isShippedAs(first.edits.mod),
    leftToOverlay:
      evidence.foreignOverlay !== undefined && merged.some(({ copy }) => copy.baseline.state !== "matched"),
  };
}
