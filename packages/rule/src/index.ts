export { isCarriedByEveryMod } from "./common-files.js";
export type {
  ContentFile,
  Context,
  DeclaredBase,
  EarlierResults,
  GameView,
  HistoryView,
  Mod,
  ModArchive,
  ModContext,
  Provider,
  Reach,
  ResourceContext,
  Walk,
} from "./context.js";
export { describeReport } from "./describe-report.js";
export { type Evidence, known } from "./evidence.js";
export { defineFact, type Fact } from "./fact.js";
export { nearestNames } from "./nearest-names.js";
export { nearestPaths } from "./nearest-paths.js";
export type { CopyOrigin, RebaseEvidence } from "./rebase/gather.js";
export type { KindWording, MergeableKind, SourceForm } from "./rebase/kind.js";
export type { TreeEvidence } from "./rebase/tree/merge-trees.js";
export { defineRebaseRule } from "./rebase/tree/rebase-rule.js";
export {
  defineKind,
  type KindDefinition,
  type TreeCopy,
  type TreeFile,
  type TreeGame,
  type TreeKind,
} from "./rebase/tree/tree-kind.js";
export {
  type CodeDefinition,
  defineModRule,
  defineRule,
  type ModRule,
  PHASES,
  type Phase,
  type ResourceRule,
  type Rule,
  type RuleMetadata,
  ruleAppliesTo,
} from "./rule.js";
export { type FilesInput, type RuleInput, type RuleResult, runRule } from "./run-rule.js";
export {
  type AboutSubject,
  answerTo,
  chosen,
  nothingToDo,
  type Output,
  type Proof,
  type Proven,
  proven,
  type Question,
  type Refusal,
  type RepairNote,
  type Report,
  type ReportValues,
  refuse,
  repair,
  report,
  type Verdict,
} from "./verdict.js";
