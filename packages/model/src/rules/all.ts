import type { Rule } from "@modmend/rule";
import { modelBindings } from "./bindings.js";
import { cameraControlBone } from "./camera-control-bone.js";
import { cameraFrame } from "./camera-frame.js";
import { cameraInterface } from "./camera-interface.js";
import { cameraSettings } from "./camera-settings.js";
import { modelReferences } from "./references.js";
import { relocate } from "./relocate.js";
import { renamedMaterial } from "./renamed-material.js";
import { rigRebase } from "./rig-rebase.js";
import { modelStructure } from "./structure.js";
import { taggedSounds } from "./tagged-sounds.js";

/** Every model and camera rule, in run order. The two checks come last, so that they report what the repairs leave. */
export const modelRules: readonly Rule[] = [
  relocate,
  modelBindings,
  rigRebase,
  cameraFrame,
  cameraSettings,
  cameraControlBone,
  cameraInterface,
  taggedSounds,
  renamedMaterial,
  modelStructure,
  modelReferences,
];
