import { SETTINGS_CODES } from "../camera/codes.js";
import { settingsStep } from "../camera/settings.js";
import { defineStepRule } from "../host/step-rule.js";

/** Gives a model that has its own camera points the game's numeric camera settings. */
export const cameraSettings = /* @__PURE__ */ defineStepRule(settingsStep, {
  id: "camera/settings",
  revision: 2,
  summary: "Gives a model that has its own camera points the game's numeric camera settings.",
  symptom: "cameraAim",
  codes: SETTINGS_CODES,
});
