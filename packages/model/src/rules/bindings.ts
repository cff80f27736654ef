import { BINDING_CODES } from "../bindings/codes.js";
import { bindingsStep } from "../bindings/restore.js";
import { checkRedirectedHero } from "../host/redirected-hero.js";
import { defineStepRule } from "../host/step-rule.js";

/** Restores a model's NM animation bindings and pawn control, and removes its dead graph selectors. */
export const modelBindings = /* @__PURE__ */ defineStepRule(
  bindingsStep,
  {
    id: "model/bindings",
    revision: 2,
    summary: "Restores a model's NM animation bindings and pawn control, and removes its dead graph selectors.",
    symptom: "animations",
    codes: BINDING_CODES,
  },
  checkRedirectedHero,
);
