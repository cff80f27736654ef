import type { ResourceRule, RuleMetadata } from "../../rule.js";
import { gatherRebase } from "../gather.js";
import { judgeRebase } from "../judge.js";
import { REBASE_CODES } from "./codes.js";
import { mergeTrees, type TreeEvidence } from "./merge-trees.js";
import type { TreeFile, TreeKind } from "./tree-kind.js";

/**
 * Declares the rule that carries each author's edits to a kind of file onto today's game, and merges the mods that
 * share a file. What no author changed stays the game's. A file that the game does not have is left alone.
 */
export function defineRebaseRule<Node, File extends TreeFile<Node>>(
  rule: Pick<RuleMetadata, "id" | "revision" | "summary" | "symptom"> & { readonly kind: TreeKind<Node, File> },
): ResourceRule<TreeEvidence<File>> {
  const { kind } = rule;
  return {
    ...rule,
    phase: "tables",
    repairs: true,
    extensions: kind.extensions,
    appliesTo: kind.summary.appliesTo,
    combines: "all",
    codes: REBASE_CODES,
    facts: [kind.summary],
    gather: (context) => gatherRebase(context, kind, context.path),
    judge: (evidence) => judgeRebase(evidence, mergeTrees(evidence, kind.definition)),
  };
}
