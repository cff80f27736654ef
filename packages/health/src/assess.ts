import type { Health, Status, Symptom } from "@modmend/plan";
import { SYMPTOM_LABELS } from "@modmend/plan/internal";
import type { AssessOptions, ModResult } from "./mod-result.js";
import { isHidden } from "./rivals.js";
import { explainStatus, labelOf } from "./wording.js";

/** A mod's status and symptoms. */
export function assess(result: ModResult, options: AssessOptions = {}): Health {
  const status = statusOf(result, options);
  const symptoms = {
    fixes: inOrder(result.repairs.map(({ symptom }) => symptom)),
    leaves: inOrder([
      ...result.findings.map(({ impact, symptom }) => (impact === "none" ? undefined : symptom)),
      ...result.blocked.map(({ symptom }) => symptom),
    ]),
  };
  const facts = { ...result, symptoms };
  return { status, label: labelOf(status, facts), ...explainStatus(status, facts, options), symptoms, ...result };
}

/** The health of a mod whose archives cannot be read. */
export function unreadable(error: string): Health {
  return {
    status: null,
    error,
    label: "Unreadable",
    summary: error,
    nextStep: "Download it again, or remove it.",
    symptoms: { fixes: [], leaves: [] },
    baselines: [],
    repairs: [],
    blocked: [],
    findings: [],
    skipped: [],
    checked: [],
  };
}

function statusOf(result: ModResult, { choice, applied, unmerged = [] }: AssessOptions): Status {
  const { repairs, blocked, findings, skipped, checked } = result;
  const hasDefects = findings.some(({ impact }) => impact === "defect");
  if (repairs.length > 0 || blocked.length > 0 || unmerged.length > 0) {
    if (choice === "original") return "originalFiles";
    // Fixing it again would change nothing, whatever else is held back.
    if (choice === "fixed" && applied && repairs.length > 0)
      return findings.some(({ breaks }) => breaks) ? "needsUpdate" : "fixed";
    const inTheWay = repairs.length > 0 && blocked.length > 0;
    return hasDefects || inTheWay ? "partlyFixable" : "fixable";
  }
  if (hasDefects) return "needsUpdate";
  if (isHidden(result)) return "notCovered";
  return checked.some(({ covers }) => covers) && !skipped.some((skip) => skip.repairs || skip.decisive)
    ? "works"
    : "notCovered";
}

function inOrder(symptoms: (Symptom | undefined)[]): Symptom[] {
  return (Object.keys(SYMPTOM_LABELS) as Symptom[]).filter((symptom) => symptoms.includes(symptom));
}
