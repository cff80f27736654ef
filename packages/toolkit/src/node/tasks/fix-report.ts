import type { FixReport, Note, Plan } from "@modmend/plan";
import { gameFaultNotes } from "../../game-fault-notes.js";
import type { Session } from "../session.js";

export function fixReport(
  outcome: FixReport["outcome"],
  { survey, analysis }: Session,
  plan?: Plan,
  notes: Note[] = [],
): FixReport {
  const review = (plan?.review ?? []).map(({ memo: _, ...item }) => item);
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    outcome,
    fingerprint: analysis.fingerprint(survey),
    review: review.filter(({ answer }) => answer === undefined),
    answered: review.filter(({ answer }) => answer !== undefined),
    mods: plan?.mods ?? [],
    repairs: plan?.repairs ?? [],
    blocked: plan?.blocked ?? [],
    findings: plan?.findings ?? [],
    outputs: plan?.outputs.map(({ path }) => path) ?? [],
    notes: [...survey.notes, ...analysis.surroundings.notes, ...gameFaultNotes([plan]), ...notes],
  };
}
