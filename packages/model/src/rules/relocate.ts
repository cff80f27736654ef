import { defineRule, known, type ResourceRule } from "@modmend/rule";
import { canWrite } from "../host/location.js";
import { modelRuleDefaults } from "../host/step-rule.js";
import { relocationOf } from "../relocation/gather-relocation.js";
import { judgeRelocation, relocationCodes } from "../relocation/judge-relocation.js";

/** Moves a hero's old primary model to today's path, with every repair that it needs there. */
export const relocate: ResourceRule = /* @__PURE__ */ defineRule({
  ...modelRuleDefaults(),
  id: "model/relocate",
  revision: 2,
  summary: "Moves a hero's old primary model to today's path, with every repair that it needs there.",
  symptom: "model",
  repairs: true,
  codes: relocationCodes(),
  async gather(context) {
    known(context.game.has(context.path));
    const evidence = (await relocationOf(context, context.path))?.evidence;
    return evidence && { evidence, writes: evidence.refused || canWrite(context, evidence.target) };
  },
  judge: ({ evidence, writes }) => ({ ...judgeRelocation(evidence), ...(!writes && { outputs: [] }) }),
});
