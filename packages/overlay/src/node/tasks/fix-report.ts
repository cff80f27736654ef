import { playerReview } from "@modmend/health/internal";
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
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    outcome,
    fingerprint: planner.planId(inventory),
    ...playerReview(plan ?? { review: [], mods: [] }),
    mods: plan?.mods ?? [],
    repairs: plan?.repairs ?? [],
    blocked: plan?.blocked ?? [],
    findings: plan?.findings ?? [],
    outputs: plan?.outputs.map(({ path }) => path) ?? [],
    notes: [...inventory.notes, ...planner.notes, ...gameFaultNotes([plan]), ...notes],
  };
}
