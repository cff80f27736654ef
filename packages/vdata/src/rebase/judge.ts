import { countUndone, formatTreePath, freezeEdits, type UndoneChanges } from "@modmend/history";
import type { Kv3Document } from "@modmend/kv3";
import { type RepairNote, report, type Verdict } from "@modmend/rule";
import type { RebaseEvidence } from "./evidence.js";
import { findingsOf } from "./findings.js";
import { type LeftOut, leftOut } from "./left-out.js";
import { planRebase } from "./rebase-plan.js";
import { countLeaves, type Decision } from "./uncertain.js";
import { count, describeBaseline, describeValue } from "./wording.js";
import { writeMerged } from "./write-merged.js";

export function judgeRebase(evidence: RebaseEvidence): Verdict {
  const { game, foreignOverlay } = evidence;
  const { decisions, merge, questions, isNeeded, leftToOverlay } = planRebase(evidence);
  const reviewed = decisions.map((decision) => ({
    ...decision,
    ...leftOut(decision, merge),
    undone: countUndone(decision.edits, game.fingerprint),
  }));
  const baselines = reviewed.map(({ copy, listed, undone }) => ({
    mod: copy.mod.id,
    state: copy.baseline.state,
    builds: [...copy.baseline.builds],
    edits: countLeaves(listed),
    reverts: undone.reverted + undone.missing + undone.retired,
  }));
  const unreadable = (evidence.unreadable ?? []).map((fault) => report("unreadable", fault));
  if (leftToOverlay) {
    const notes = decisions.map(({ copy }) => report("left-to-overlay", { mod: copy.mod.id, overlay: foreignOverlay }));
    return { baselines, findings: [...unreadable, ...notes] };
  }

  const merged = reviewed.filter((decision) => decision.takesPart);
  const output =
    game.resource && isNeeded
      ? writeMerged(
          game.resource,
          merged.map(({ copy }) => copy),
          merge,
        )
      : undefined;
  const editList = () => freezeEdits({ base: game.fingerprint, mod: merge.fingerprint });
  return {
    baselines,
    outputs: output ? [{ content: output, editList }] : [],
    repairs: isNeeded ? merged.map((decision) => repairNote(decision, merged.length)) : [],
    findings: [...unreadable, ...reviewed.flatMap((decision) => findingsOf(decision, merge, game.fingerprint))],
    review: questions,
    get edits() {
      return decisions.flatMap((it) => describeEdits(it, game.resource?.kv3("DATA"), output?.kv3("DATA")));
    },
  };
}

function repairNote(decision: Decision & LeftOut & { undone: UndoneChanges }, mods: number): RepairNote {
  const { copy, listed, undone, pickedInVain = [] } = decision;
  const edits = countLeaves(listed);
  const stranded = countLeaves(decision.stranded);
  const overruled = countLeaves(decision.overruled);
  const changes = undone.reverted + undone.missing + undone.retired;
  const staleness = changes > 0 ? `, and lacks or undoes ${count(changes, "change")} of the game's` : "";
  const company = mods > 1 ? `, merged with ${count(mods - 1, "other mod")}` : "";
  const sentences = [
    `This copy ${describeBaseline(copy.baseline)}${staleness}.`,
    `The repair is today's file with ${count(edits - stranded - overruled, "value")} from the mod${company}.`,
    stranded > 0 && `It leaves out ${count(stranded, "value")} in fields that the game has removed or reshaped.`,
    overruled > 0 && `It leaves out ${count(overruled, "value")} that lost a conflict.`,
    pickedInVain.length > 0 && `Check the names that you picked: no difference matches ${pickedInVain.join(", ")}.`,
  ];
  return {
    mod: copy.mod.id,
    message: sentences.filter(Boolean).join(" "),
    proof: { baseline: copy.baseline.state, builds: copy.baseline.builds.join(" "), edits, ...undone },
  };
}

function describeEdits({ copy, listed }: Decision, game: Kv3Document | undefined, output: Kv3Document | undefined) {
  return listed.map(({ kind, path, gamePath }) => {
    const authored = kind === "removed" ? undefined : copy.root.getIn(path);
    const today = gamePath && game?.getIn(gamePath);
    const landed = output?.getIn(gamePath ?? path);
    const isAuthored =
      landed &&
      authored &&
      (landed === authored || ("value" in landed && "value" in authored && landed.value === authored.value));
    // An index may have moved in the merge, and another entry's value would mislead.
    const result = isAuthored || path.every((step) => typeof step === "string") ? landed : undefined;
    const modValue = authored && describeValue(authored);
    return {
      mod: copy.mod.id,
      path: formatTreePath(path),
      kind,
      ...(modValue && { modValue }),
      ...(today && { gameValue: describeValue(today) }),
      ...(result && { result: isAuthored ? modValue : describeValue(result) }),
    };
  });
}
