import { CONTROL_BONE_CODES } from "../camera/codes.js";
import { controlBoneStep } from "../camera/control-bone.js";
import { defineStepRule } from "../host/step-rule.js";

/** Appends an isolated control bone that the game's camera points need. */
export const cameraControlBone = /* @__PURE__ */ defineStepRule(controlBoneStep, {
  id: "camera/control-bone",
  revision: 2,
  summary: "Appends an isolated control bone that the game's camera points need.",
  symptom: "cameraAim",
  codes: CONTROL_BONE_CODES,
});
