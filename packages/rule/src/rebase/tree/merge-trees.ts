import type { Baseline, UndoneChanges } from "@modmend/history";
import { countUndone, freezeEdits, isUnchanged, matchBaseline } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import { formatTreePath, nodeAt } from "@modmend/history/internal";
import { counted, listed as inWords } from "@modmend/plan/internal";
import { type RepairNote, report } from "../../verdict.js";
import { mergeDecisions } from "../conflicts.js";
import { type RebaseEvidence, thaw } from "../gather.js";
import type { MergeOutcome } from "../judge.js";
import { countLeaves, type Decision, decide, type EditTest } from "../uncertain.js";
import { describeBaseline } from "../wording.js";
import { attribute, isNewRow } from "./attribute.js";
import { findingsOf } from "./findings.js";
import { followMoves } from "./follow-moves.js";
import { type LeftOut, leftOut } from "./left-out.js";
import { attributeLists } from "./outgrown-lists.js";
import type { KindDefinition, TreeCopy, TreeFile, TreeGame } from "./tree-kind.js";
import { uncertainOptions } from "./uncertain-options.js";

/** What the rebase of a keyed tree is judged on. */
export type TreeEvidence<File> = RebaseEvidence<TreeGame<File>, TreeCopy<File>>;

/** Finds each copy's baseline, asks about those that are uncertain, and merges the edits onto today's tree. */
export function mergeTrees<Node, File extends TreeFile<Node>>(
  evidence: TreeEvidence<File>,
  kind: KindDefinition<Node, File>,
): MergeOutcome {
  const { game, unreadable } = evidence;
  // The game loads that copy, so no repair can be made without it.
  if (unreadable[0]?.isShadowed === false) throw unreadable[0].error;

  const isPresentation = kind.presentationTest?.();
  const isLooks: EditTest | undefined = isPresentation && ((edit) => isNewRow(edit) || isPresentation(edit.path));
  const copies = evidence.copies.map((copy) => ({ ...copy, baseline: findBaseline(copy, game) }));
  const decisions = copies.map((copy) =>
    decide(copy, evidence, game.fingerprint, (differences) => {
      const others = copies.filter((other) => other !== copy);
      const attribution =
        evidence.audience !== "player"
          ? undefined
          : isPresentation
            ? attribute(copy, differences, { game, others, isPresentation })
            : copy.clues && attributeLists(copy, differences, game.fingerprint);
      return uncertainOptions(copy, { isLooks, attribution, onlyLooks: kind.onlyLooks });
    }),
  );
  // Copies that are far from every known build may each hold a row of the game's, from different days.
  const isFar = ({ mod }: { mod: string }) => decisions.some((it) => it.copy.mod.id === mod && it.setAside);
  const followed = decisions.map((decision) => followMoves(decision, game, kind.tree));
  const merging = followed.filter(({ takesPart }) => takesPart);
  const trees = new Map(merging.map(({ copy, tree }) => [copy.mod.id, tree]));
  const placeOf = (claim?: { mod: string; path: TreePath }) =>
    merging.find(({ copy }) => copy.mod.id === claim?.mod)?.shippedPath(claim?.path ?? []) ?? [];
  const { merged, questions } = mergeDecisions(evidence, game.fingerprint, merging, {
    keepsRemoved: (path) => path.length === 1 || (kind.keepsRemoved?.(path) ?? false),
    describe: ({ path, claims }) => ({
      // The place in the first mod's own copy, which no patch can move.
      place: formatTreePath(placeOf(claims[0])),
      path,
      affectsPlay: !kind.onlyLooks && !isPresentation?.(path) && !(path.length === 1 && claims.some(isFar)),
      values() {
        const show = (node: Node | undefined) => (node === undefined ? "nothing" : kind.describe(node));
        const rivals = claims.map((claim) => nodeAt(kind.tree, trees.get(claim.mod), claim.path));
        const today = game.file && show(nodeAt(kind.tree, game.file.tree, path));
        return [...(kind.describeRivals?.(rivals) ?? rivals.map(show)), today];
      },
    }),
  });

  const isNeeded = merging[0] !== undefined && !merged.isShippedAs(merging[0].copy.fingerprint);
  const result = isNeeded && game.file ? merged.build(kind.tree, game.file.tree, trees) : undefined;
  const files = merging.map(({ copy }) => copy.file);
  const editList = () => freezeEdits({ base: game.fingerprint, mod: merged.fingerprint });
  const judged = followed.map((it) => ({
    ...it,
    ...leftOut(it, merged),
    undone: countUndone(it.edits, game.fingerprint),
  }));
  return {
    accounts: judged.map(({ copy, listed, undone, tree }) => ({
      mod: copy.mod.id,
      baseline: copy.baseline,
      counts: { edits: countLeaves(listed), reverts: countReverts(undone) },
      describeEdits: () => describeEdits(listed, kind, { mod: tree, game: game.file?.tree, result }),
    })),
    isUncertain: merging.some(({ copy }) => copy.baseline.state !== "matched"),
    outputs: game.file && result !== undefined ? [{ content: kind.write(result, game.file, files), editList }] : [],
    repairs: isNeeded ? judged.filter(({ takesPart }) => takesPart).map((it) => repairNote(it, merging.length)) : [],
    faults: unreadable.map(({ mod, error }) => report("unreadable", { mod: mod.id, reason: error.reason })),
    findings: judged.flatMap((it) => findingsOf(it, merged, game.fingerprint, isLooks)),
    review: [...decisions.flatMap(({ question }) => question ?? []), ...questions],
  };
}

/** An edit list gives the whole base, which is a known build when history has the same content. */
function findBaseline(
  { fingerprint, editList, age }: TreeEvidence<unknown>["copies"][number],
  { past }: TreeGame<unknown>,
): Baseline {
  const exported = past.declared ? undefined : thaw(editList, fingerprint);
  if (!exported) return matchBaseline(fingerprint, { ...past, ...age });
  const same = past.series?.versions.find((version) => isUnchanged(exported.base, version.fingerprint));
  const baseline = matchBaseline(fingerprint, { declared: { fingerprint: exported.base } });
  return same ? { ...baseline, builds: [same.build], versions: [same] } : baseline;
}

function countReverts({ reverted, missing, retired }: UndoneChanges): number {
  return reverted + missing + retired;
}

function repairNote(
  decision: Decision & LeftOut & { undone: UndoneChanges; moves: ReadonlySet<string> },
  mods: number,
): RepairNote {
  const { copy, listed, undone, moves } = decision;
  const edits = countLeaves(listed);
  const stranded = countLeaves(decision.stranded);
  const overruled = countLeaves(decision.overruled);
  const changes = countReverts(undone);
  const staleness = changes > 0 ? `, and lacks or undoes ${counted(changes, "change")} of the game's` : "";
  const company = mods > 1 ? `, merged with ${counted(mods - 1, "other mod")}` : "";
  const sentences = [
    `This copy ${describeBaseline(copy.baseline)}${staleness}.`,
    `The repair is today's file with ${counted(edits - stranded - overruled, "value")} from the mod${company}.`,
    moves.size > 0 && `It follows the game in moving ${inWords(moves, { most: 3 })}.`,
    !!decision.setAside && `It takes ${counted(decision.setAside, "other difference")} to be the game's.`,
    stranded > 0 && `It leaves out ${counted(stranded, "value")} in fields that the game has removed or reshaped.`,
    overruled > 0 && `It leaves out ${counted(overruled, "value")} that lost a conflict.`,
    decision.pickWarning,
  ];
  return {
    mod: copy.mod.id,
    message: sentences.filter(Boolean).join(" "),
    proof: { baseline: copy.baseline.state, builds: copy.baseline.builds.join(" "), edits, ...undone },
  };
}

function describeEdits<Node>(
  edits: Decision["listed"],
  { tree, describe }: Pick<KindDefinition<Node>, "tree" | "describe">,
  trees: Record<"mod" | "game" | "result", Node | undefined>,
) {
  const isLeaf = (node: Node | undefined): node is Node => node !== undefined && tree.kind(node) === "leaf";
  return edits.map(({ kind, path, gamePath }) => {
    const authored = kind === "removed" ? undefined : nodeAt(tree, trees.mod, path);
    const today = gamePath && nodeAt(tree, trees.game, gamePath);
    const landed = nodeAt(tree, trees.result, gamePath ?? path);
    const isAuthored =
      landed === authored || (isLeaf(landed) && isLeaf(authored) && tree.value(landed) === tree.value(authored));
    // An index may have moved in the merge, and another entry's value would mislead.
    const result = isAuthored ? authored : path.every((step) => typeof step === "string") ? landed : undefined;
    return {
      path: formatTreePath(path),
      kind,
      ...(authored !== undefined && { modValue: describe(authored) }),
      ...(today !== undefined && { gameValue: describe(today) }),
      ...(result !== undefined && { result: describe(result) }),
    };
  });
}
