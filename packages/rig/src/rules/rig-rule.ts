import type { Context, ResourceRule, RuleMetadata, Verdict } from "@modmend/rule";
import { defineFact, defineRule, known } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { measureRig, summariseRig } from "../measure/measure-rig.js";
import type { RigMeasurements } from "../measure/measurements.js";
import { loadRigAnimation } from "../poses/animation.js";

/** The measures of the game's hero models, so that a baseline file is enough to compare against them. */
const rigFact = /* @__PURE__ */ defineFact({
  id: "rig/summary-1",
  appliesTo: (path) => /^models\/heroes[^/]*\/.*\.vmdl_c$/.test(path),
  extract: async (file) => summariseRig(await file.resource()),
});

/** What a `rig/*` rule judges. */
export interface RigEvidence extends RigMeasurements {
  /** What this host lacks to compare the model with the game's. Checks that need no comparison still run. */
  referenceNeeds?: string | undefined;
}

interface RigRuleDefinition extends Pick<RuleMetadata, "id" | "summary" | "symptom" | "codes"> {
  /** Whether part of the check is a comparison with the game's model. */
  compares: boolean;
  judge(evidence: RigEvidence): Verdict;
}

/** A rule over the one measurement that all `rig/*` rules share. Its findings are for authors, and change no status. */
export function defineRigRule({ compares, codes, judge, ...metadata }: RigRuleDefinition): ResourceRule<RigEvidence> {
  const withoutImpact = ([code, definition]: [string, CodeDefinition]) => [code, { ...definition, impact: "none" }];
  return defineRule({
    ...metadata,
    revision: 1,
    phase: "reports",
    repairs: false,
    covers: false,
    extensions: ["vmdl_c"],
    facts: [rigFact],
    codes: Object.fromEntries(Object.entries(codes).map(withoutImpact)),
    gather: (context) => context.shared(gatherRig, context.path),
    judge(evidence) {
      const verdict = judge(evidence);
      const needs = compares && evidence.referenceNeeds;
      return needs ? { ...verdict, skips: [...(verdict.skips ?? []), needs] } : verdict;
    },
  });
}

async function gatherRig(context: Context, path: string): Promise<RigEvidence | undefined> {
  const model = await known(context.effective(path))?.resource();
  if (!model) return undefined;
  const open = (name: string) => {
    const file = context.effective(name);
    return file.state === "present" ? file.value.resource() : undefined;
  };
  const original = context.game.file(path);
  if (original.state !== "unknown") {
    const reference = await known(original)?.resource();
    const animation = (await loadRigAnimation(model, open)) ?? (reference && (await loadRigAnimation(reference, open)));
    return measureRig(model, { reference, animation });
  }
  const summary = await context.game.fact(rigFact, path);
  if (summary.state === "unknown") return { ...measureRig(model), referenceNeeds: summary.needs };
  return measureRig(model, { reference: known(summary) });
}
