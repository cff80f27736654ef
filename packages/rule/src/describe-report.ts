import type { Finding, Symptom } from "@modmend/plan";
import type { RuleMetadata } from "./rule.js";
import type { Report, ReportValues } from "./verdict.js";

const SYMPTOM_SENTENCES: Partial<Record<Symptom, string>> = {
  animations: "{displayName} may not move or sound right.",
  appearance: "Parts of {displayName} may look wrong.",
  cameraAim: "The camera or the aim may be off when you play {displayName}.",
  crashRisk: "The game may exit when it shows {displayName}.",
  model: "The game no longer shows this skin for {displayName}.",
};

/** Words a judge's finding or refusal, for a caller that runs a judge without the engine. */
export function describeReport(rule: RuleMetadata, { code, values }: Report): Omit<Finding, "mod" | "resource"> {
  const definition = rule.codes[code];
  if (!definition) throw new Error(`${rule.id} reported "${code}", which is not among its codes`);
  const fill = (template: string) =>
    template.replace(/\{(\w+)\}/g, (_, name: string) => {
      if (!(name in values)) throw new Error(`${rule.id} reported "${code}" without the value "${name}"`);
      return print(values[name]);
    });
  const severity = values.harmless ? "info" : (definition.severity ?? "warning");
  const usualImpact = severity === "info" ? "none" : "defect";
  const place = values.place ?? values.bone;
  const expected = values.expected ?? values.limit;
  const symptom = values.symptom ?? definition.symptom ?? rule.symptom;
  const impact = values.harmless ? "none" : (definition.impact ?? usualImpact);
  const { displayName } = values;
  const sentence = definition.player ?? SYMPTOM_SENTENCES[symptom];
  const tellsPlayer = sentence && impact !== "none" && (displayName || !sentence.includes("{displayName}"));
  const nextStep = definition.playerStep;
  return {
    rule: rule.id,
    code,
    severity,
    ...(values.resources && { resources: [...values.resources] }),
    ...(values.by !== undefined && { by: values.by }),
    ...(place !== undefined && { place: print(place) }),
    message: fill(definition.message),
    ...(values.found !== undefined && { found: print(values.found) }),
    ...(expected !== undefined && { expected: print(expected) }),
    ...(values.nearest?.length ? { nearest: [...values.nearest] } : {}),
    remedy: fill(definition.remedy),
    symptom,
    impact,
    ...(definition.breaks && impact === "defect" && { breaks: true }),
    ...(displayName && { displayName }),
    ...(tellsPlayer && { player: { message: fill(sentence), ...(nextStep && { nextStep: fill(nextStep) }) } }),
  };
}

function print(value: ReportValues[string]): string {
  if (value === undefined) return "none";
  if (typeof value === "object") return value.join(", ");
  return String(typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value);
}
