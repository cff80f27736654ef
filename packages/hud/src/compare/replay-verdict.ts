import { freezeEdits } from "@modmend/history";
import { type CodeDefinition, type Output, type RepairNote, type Report, report, type Verdict } from "@modmend/rule";
import { sameContent } from "../tree/content.js";
import { describeChanges } from "../tree/describe-changes.js";
import { fingerprintTree } from "../tree/outline.js";
import { nameParts, type Part } from "../tree/part.js";
import { type Assessment, assess, risksCrash } from "./assess.js";
import { type Comparison, fileName, isLeftToOverlay, winningCopy } from "./comparison.js";
import { dialectOf, withTree } from "./panorama-file.js";
import { type Participant, type Replay, replay } from "./replay.js";

export const OVERRIDDEN: CodeDefinition = {
  message:
    "{winner} also replaces this file and comes first, so this mod's copy has no effect. The two cannot be merged: {why}.",
  remedy: "Put the mod that you prefer first in the load order.",
  impact: "symptom",
};

export const LEFT_TO_OVERLAY: CodeDefinition = {
  message:
    "{overlay} already supplies this file, and it is not certain what the mod was made from, so the file is left to it.",
  remedy: "Turn off that tool's repair for this mod to let modmend make one.",
  severity: "info",
};

/**
 * The verdict of a three-way merge, which is the same for layouts and for stylesheets. An unanswered question keeps
 * every rule from writing its file, so where `avertsCrash` says that one must, the default answer stands in.
 */
export function judgeReplay(comparison: Comparison, avertsCrash: boolean): Verdict {
  const { path, copies } = comparison;
  if (isLeftToOverlay(comparison)) {
    return {
      findings: copies.map(({ mod }) => report("left-to-overlay", { mod: mod.id, overlay: comparison.foreignOverlay })),
      baselines: copies.map(({ mod, provenance: { state, builds } }) => ({ mod: mod.id, state, builds: [...builds] })),
    };
  }
  const result = replay(comparison);
  const { tree, participants, questions } = result;
  const winner = winningCopy(comparison);
  const described = copies.map((copy) => {
    const { trees, changes } = assess(copy, comparison);
    return { mod: copy.mod.id, provenance: copy.provenance, ...(changes && describeChanges(trees, changes)) };
  });
  const editsOf = (id: string) => described.find(({ mod }) => mod === id)?.edits?.length ?? 0;
  // A first copy that is today's own file only gives way to the others' changes. Nothing of it is repaired.
  const repaired = tree ? participants.filter(({ isCurrent, changes }) => !isCurrent || changes.list.length > 0) : [];
  return {
    outputs: tree && winner ? [outputOf(withTree(winner.resource, tree, dialectOf(path)), tree, comparison)] : [],
    repairs: repaired.map((it) => noteFor(it, repaired, path, editsOf)),
    findings: [...(tree ? participants.flatMap(strandedEdits) : []), ...losers(result, comparison)],
    refusals: result.isMalformed ? [report("replay-malformed")] : [],
    review: questions.map((question) => (avertsCrash ? { ...question, whenUnanswered: "useDefault" } : question)),
    baselines: described.map(({ mod, provenance: { state, builds }, edits, stale }) => ({
      mod,
      state,
      builds: [...builds],
      ...(edits && stale && { edits: edits.length, reverts: stale.length }),
    })),
    edits: described.flatMap(({ mod, edits = [] }) => edits.map((edit) => ({ mod, ...edit }))),
  };
}

/** An output that differs from today's file only by what authors did, so that an export of it is `matched` for ever. */
export function outputOf(content: Output["content"], tree: Part, { path, game }: Comparison): Output {
  return {
    content,
    editList: () => freezeEdits({ base: game.fingerprint, mod: fingerprintTree(tree, dialectOf(path)) }),
  };
}

function noteFor(
  participant: Participant,
  all: readonly Participant[],
  path: string,
  editsOf: (mod: string) => number,
): RepairNote {
  const { mod, provenance } = participant.copy;
  const edits = editsOf(mod.id);
  const others = all.map(({ copy }) => copy.mod).filter(({ id }) => id !== mod.id && editsOf(id) > 0);
  const joining = edits === 0 ? "and adds the changes of" : "together with those of";
  const sentences = [
    edits === 0
      ? `Replaces an old copy of ${fileName(path)} with today's`
      : `Carries the author's ${edits === 1 ? "1 change" : `${edits} changes`} onto today's ${fileName(path)}`,
    others.length > 0 ? `, ${joining} ${others.map(({ name }) => name).join(" and ")}.` : ".",
    risksCrash(participant) ? " With the mod's own copy, the game may exit." : "",
  ];
  return {
    mod: mod.id,
    message: sentences.join(""),
    symptom: risksCrash(participant) ? "crashRisk" : "interface",
    proof: { baseline: provenance.state, builds: provenance.builds.join(", "), edits },
  };
}

function strandedEdits({ copy, changes, trees }: Participant): Report[] {
  const dropped = changes.stranded.filter(({ kept }) => !kept);
  const names = dropped.length > 0 ? nameParts(copy.tree, trees.dialect) : undefined;
  return dropped.map(({ part }) => report("edit-stranded", { mod: copy.mod.id, place: names?.get(part) }));
}

function losers({ participants, isMalformed }: Replay, comparison: Comparison): Report[] {
  const winner = winningCopy(comparison);
  const why = ({ changes }: Assessment) => {
    if (!winner?.provenance.replayable) return `the version that ${comparison.winner.name} was made from is not known`;
    if (winner.addOn) return `${winner.mod.name}'s copy imports a sheet that ${winner.addOn} replaces`;
    if (!changes) return "the version that this mod was made from is not known";
    return isMalformed ? "the result would not load" : "the review kept one of them as it is";
  };
  return comparison.copies.flatMap((copy) => {
    const assessment = assess(copy, comparison);
    const losesNothing = assessment.changes?.list.length === 0 || (winner && sameContent(copy.tree, winner.tree));
    if (losesNothing || participants.some((it) => it.copy === copy)) return [];
    return [report("overridden", { mod: copy.mod.id, winner: comparison.winner.name, why: why(assessment) })];
  });
}
