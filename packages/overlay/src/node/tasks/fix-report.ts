import { playerReview } from "@modmend/health/internal";
import type { FixReport, Note, Plan } from "@modmend/plan";
import { gameFaultNotes, offeringOnline } from "@modmend/plan/internal";
import { onlineOffer } from "../history/online-setting.js";
import type { Inventory } from "../inventory/inventory.js";
import type { Planner } from "../planning/planner.js";

export function fixReport(
  outcome: FixReport["outcome"],
  inventory: Inventory,
  planner: Planner,
  plan?: Plan,
  notes: Note[] = [],
): FixReport {
  const review = offeringOnline(plan?.review ?? [], onlineOffer(inventory));
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    outcome,
    fingerprint: planner.planId(inventory),
    ...playerReview({ review, mods: plan?.mods ?? [] }),
    mods: plan?.mods ?? [],
    repairs: plan?.repairs ?? [],
    blocked: plan?.blocked ?? [],
    findings: plan?.findings ?? [],
    outputs: plan?.outputs.map(({ path }) => path) ?? [],
    notes: [...inventory.notes, ...planner.notes, ...gameFaultNotes([plan]), ...notes],
  };
}
