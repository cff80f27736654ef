import { INTERFACE_CODES } from "../camera/codes.js";
import { interfaceStep } from "../camera/interface.js";
import { defineStepRule } from "../host/step-rule.js";

/** Gives a model the game's camera data and attachment points that it lacks. */
export const cameraInterface = /* @__PURE__ */ defineStepRule(interfaceStep, {
  id: "camera/interface",
  revision: 2,
  summary: "Gives a model the game's camera data and attachment points that it lacks.",
  symptom: "cameraAim",
  codes: INTERFACE_CODES,
});
