import { REBASE_CODES } from "../bindings/codes.js";
import { rebaseStep } from "../bindings/rebase.js";
import { defineStepRule } from "../host/step-rule.js";

/** Binds a model with a different rig to today's animation, once its skinning is proved unchanged. */
export const rigRebase = /* @__PURE__ */ defineStepRule(rebaseStep, {
  id: "model/rig-rebase",
  revision: 2,
  summary: "Binds a model with a different rig to today's animation, once its skinning is proved unchanged.",
  symptom: "animations",
  codes: REBASE_CODES,
  supersedes: ["model/bindings"],
});
