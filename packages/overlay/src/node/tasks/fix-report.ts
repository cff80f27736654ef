import type { FixReport, Note, Plan } from "@modmend/plan";
import { gameFaultNotes } from "@modmend/plan/internal";
import type { Inventory } from "../inventory/inventory.js";
import type { Planner } from "../planning/planner.js";

export function fixReport(
  outcome: FixReport["outcome"],
  inventory: Inventory,
  planner: Planner,
  plan?: Plan,
  notes: Note[] = [],
): FixReport {
  const review = (plan?.review ?? []).map(({ memo: _, ...item }) => item);
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    outcome,
    fingerprint: planner.planId(inventory),
    review: review.filter(({ answer }) => answer === undefined),
    answered: review.filter(({ answer }) => answer !== undefined),
    mods: plan?.mods ?? [],
    repairs: plan?.repairs ?? [],
    blocked: plan?.blocked ?? [],
    findings: plan?.findings ?? [],
    outputs: plan?.outputs.map(({ path }) => path) ?? [],
    notes: [...inventory.notes, ...planner.notes, ...gameFaultNotes([plan]), ...notes],
  };
}
