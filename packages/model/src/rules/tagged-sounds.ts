import { defineStepRule } from "../host/step-rule.js";
import { TAGGED_SOUND_CODES } from "../sounds/codes.js";
import { taggedSoundsStep } from "../sounds/tagged-sounds.js";

/** Restores footstep and movement sounds whose settings the game has renamed. */
export const taggedSounds = /* @__PURE__ */ defineStepRule(taggedSoundsStep, {
  id: "model/tagged-sounds",
  revision: 1,
  summary: "Restores footstep and movement sounds whose settings the game has renamed.",
  symptom: "animations",
  codes: TAGGED_SOUND_CODES,
});
