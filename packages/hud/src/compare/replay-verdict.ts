import { fileName } from "@modmend/binary/internal";
import { freezeEdits } from "@modmend/history";
import { counted, listed } from "@modmend/plan/internal";
import type { Output, RepairNote, Report, Verdict } from "@modmend/rule";
import { report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { type CopyAccount, judgeRebase } from "@modmend/rule/internal";
import { sameContent } from "../tree/content.js";
import { describeChanges } from "../tree/describe-changes.js";
import { fingerprintTree } from "../tree/outline.js";
import { nameParts, type Part } from "../tree/part.js";
import { type Assessment, assess, risksCrash } from "./assess.js";
import { type Comparison, isUncertain, winningCopy } from "./comparison.js";
import { dialectOf, withTree } from "./panorama-file.js";
import { type Participant, type Replay, replay } from "./replay.js";

export const OVERRIDDEN: CodeDefinition = {
  message:
    "{winner} also replaces this file and comes first, so this mod's copy has no effect. The two cannot be merged: {why}.",
  remedy: "Put the mod that you prefer first in the load order.",
  impact: "symptom",
};

/** The verdict of a three-way merge, which is the same for layouts and for stylesheets. */
export function judgeReplay(comparison: Comparison): Verdict {
  const { path, copies } = comparison;
  const result = replay(comparison);
  const { tree, participants, questions } = result;
  const winner = winningCopy(comparison);
  const accounts = copies.map((copy): CopyAccount => {
    const { trees, changes } = assess(copy, comparison);
    const found = changes && describeChanges(trees, changes);
    const counts = found && { edits: found.edits.length, reverts: found.stale.length };
    return { mod: copy.mod.id, baseline: copy.baseline, counts, describeEdits: () => found?.edits ?? [] };
  });
  const editsOf = (id: string) => accounts.find(({ mod }) => mod === id)?.counts?.edits ?? 0;
  // A first copy that is today's own file only gives way to the others' changes. Nothing of it is repaired.
  const repaired = tree ? participants.filter(({ isCurrent, changes }) => !isCurrent || changes.list.length > 0) : [];
  return judgeRebase(comparison, {
    accounts,
    isUncertain: isUncertain(comparison),
    outputs: tree && winner ? [outputOf(withTree(winner.resource, tree, dialectOf(path)), tree, comparison)] : [],
    repairs: repaired.map((it) => noteFor(it, repaired, path, editsOf)),
    findings: [...(tree ? participants.flatMap(strandedEdits) : []), ...losers(result, comparison)],
    refusals: result.isMalformed ? [report("replay-malformed")] : [],
    review: questions,
  });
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
  const { mod, baseline } = participant.copy;
  const edits = editsOf(mod.id);
  const others = all.map(({ copy }) => copy.mod).filter(({ id }) => id !== mod.id && editsOf(id) > 0);
  const joining = edits === 0 ? "and adds the changes of" : "together with those of";
  const sentences = [
    edits === 0
      ? `Replaces an old copy of ${fileName(path)} with today's`
      : `Carries the author's ${counted(edits, "change")} onto today's ${fileName(path)}`,
    others.length > 0 ? `, ${joining} ${listed(others.map(({ name }) => name))}.` : ".",
    risksCrash(participant) ? " With the mod's own copy, the game may exit." : "",
  ];
  return {
    mod: mod.id,
    message: sentences.join(""),
    symptom: risksCrash(participant) ? "crashRisk" : "interface",
    proof: { baseline: baseline.state, builds: baseline.builds.join(", "), edits },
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
    if (!winner?.baseline.replayable) return `the version that ${comparison.winner.name} was made from is not known`;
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
