import { FRAME_CODES } from "../camera/codes.js";
import { frameStep } from "../camera/frame.js";
import { defineStepRule } from "../host/step-rule.js";

/** Migrates camera and aim points from the old root_motion frame. */
export const cameraFrame = /* @__PURE__ */ defineStepRule(frameStep, {
  id: "camera/frame",
  revision: 2,
  summary: "Migrates camera and aim points from the old root_motion frame.",
  symptom: "cameraAim",
  codes: FRAME_CODES,
});
