import { defineRule, type ResourceContext, type ResourceRule, report } from "@modmend/rule";
import { judgeModelStructure, STRUCTURE_CODES, type StructureEvidence } from "../checks/structure.js";
import { gatherHarmlessEvidence, inspectFinalModel, rethrowUnlessUnloaded } from "../host/final-model.js";
import { modelRuleDefaults, withoutOutputs } from "../host/step-rule.js";

async function gather(context: ResourceContext): Promise<(StructureEvidence & { path: string }) | undefined> {
  try {
    const model = await inspectFinalModel(context);
    return model?.faults.length ? { ...model, ...(await gatherHarmlessEvidence(context, model.path)) } : model;
  } catch (error) {
    const { reason } = await rethrowUnlessUnloaded(error, context);
    return { path: context.path, faults: [report("unused-unreadable", { reason })] };
  }
}

/** Reports a model whose rig, remapping, attachments and hitboxes disagree. It needs no game. */
export const modelStructure: ResourceRule = /* @__PURE__ */ defineRule({
  ...modelRuleDefaults(),
  id: "model/structure",
  revision: 1,
  summary: "Reports a model whose rig, remapping, attachments and hitboxes disagree.",
  symptom: "crashRisk",
  repairs: false,
  codes: STRUCTURE_CODES,
  gather,
  judge: (evidence) => withoutOutputs(judgeModelStructure(evidence), evidence.path),
});
