export type { Context, Mod, ModContext, ResourceContext } from "./context.js";
export { describeReport } from "./describe-report.js";
export { type Evidence, known } from "./evidence.js";
export { defineFact, type Fact } from "./fact.js";
export { nearestNames } from "./nearest-names.js";
export type { MergeableKind } from "./rebase/kind.js";
export type { TreeEvidence } from "./rebase/tree/merge-trees.js";
export { defineRebaseRule } from "./rebase/tree/rebase-rule.js";
export { defineKind, type KindDefinition, type TreeKind } from "./rebase/tree/tree-kind.js";
export { defineModRule, defineRule, type ModRule, type ResourceRule, type Rule, type RuleMetadata } from "./rule.js";
export { type RuleInput, type RuleResult, runRule } from "./run-rule.js";
export {
  nothingToDo,
  type Output,
  type Proof,
  type Refusal,
  type RepairNote,
  type Report,
  type ReportValues,
  refuse,
  repair,
  report,
  type Verdict,
} from "./verdict.js";
