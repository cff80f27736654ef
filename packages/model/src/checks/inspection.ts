import { compiledPath } from "@modmend/resource";
import { type Model, readModel } from "@modmend/resource/model";
import { defineFact, type Report } from "@modmend/rule";
import { isComparableModel } from "../host/game-model.js";
import { listModelReferences } from "./references.js";
import { findStructureFaults } from "./structure.js";

/** All that the structure and reference checks need of one model. It is small enough to keep. */
export interface Inspection {
  readonly faults: readonly Report[];
  readonly references: readonly string[];
  /** Absent when there are none. */
  readonly childModels?: readonly string[];
}

export function inspectModel(model: Model): Inspection {
  const childModels = model.external.childModels.map(compiledPath);
  const inspection = { faults: findStructureFaults(model), references: listModelReferences(model) };
  return childModels.length > 0 ? { ...inspection, childModels } : inspection;
}

/** Asked for only once a mod's model has something to report. */
export const inspectionFact = /* @__PURE__ */ defineFact<Inspection>({
  id: "model-inspection-1",
  appliesTo: isComparableModel,
  extract: async (file) => inspectModel(readModel(await file.resource())),
});
