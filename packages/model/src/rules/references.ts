import type { ResourceContext, ResourceRule } from "@modmend/rule";
import { defineRule } from "@modmend/rule";
import { nearestPaths } from "@modmend/rule/internal";
import { judgeModelReferences, REFERENCE_CODES, type ReferenceEvidence } from "../checks/references.js";
import { gatherHarmlessEvidence, inspectFinalModel, rethrowUnlessUnloaded } from "../host/final-model.js";
import { modelRuleDefaults, withoutOutputs } from "../host/step-rule.js";

async function gather(context: ResourceContext): Promise<(ReferenceEvidence & { path: string }) | undefined> {
  const model = await inspectFinalModel(context).catch(
    async (error) => void (await rethrowUnlessUnloaded(error, context)),
  );
  if (!model) return undefined;
  const { path, references, childModels } = model;
  const answers = references.map((reference) => context.exists(reference));
  const missing = references.filter((_, at) => answers[at]?.state === "absent");
  const needs = answers.find((answer) => answer.state === "unknown")?.needs;
  const nearest = new Map(missing.map((reference) => [reference, nearestPaths(context, reference)]));
  return {
    path,
    missing,
    childModels,
    nearest,
    needs,
    ...(missing.length > 0 && (await gatherHarmlessEvidence(context, path))),
  };
}

/** Reports graphs, skeletons, meshes, materials and other files that a model names and nothing provides. */
export const modelReferences: ResourceRule = /* @__PURE__ */ defineRule({
  ...modelRuleDefaults(),
  id: "model/references",
  revision: 2,
  summary: "Reports graphs, skeletons, meshes, materials and other files that a model names and nothing provides.",
  symptom: "crashRisk",
  repairs: false,
  codes: REFERENCE_CODES,
  gather,
  judge: (evidence) => withoutOutputs(judgeModelReferences(evidence), evidence.path),
});
