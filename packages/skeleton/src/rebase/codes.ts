import type { CodeDefinition } from "@modmend/rule/internal";
import { ANIMATION_CLOSURE_CODES } from "../closure/codes.js";

const RECOMPILE = "Recompile the skeleton and its model against the current game.";
const ONE_SOURCE = "Turn off {provider}, or make both copies the same.";

/** The refusals that every skeleton repair can give. */
export const REBASE_CODES = {
  ...ANIMATION_CLOSURE_CODES,
  "skeleton-damaged": {
    message: "{whose} skeleton is not sound. {fault}",
    remedy: "Correct the skeleton and recompile it.",
  },
  "bone-unmatched": {
    message: "Bone {bone} is only in {whose} skeleton, and is not a known helper bone in its usual place.",
    remedy: RECOMPILE,
  },
  "helper-has-children": { message: "Helper bone {bone} has the child {found}; it must have none.", remedy: RECOMPILE },
  "parent-changed": {
    message: "Bone {bone} has parent {found}; the game expects {expected}.",
    remedy: "Reparent it and recompile.",
  },
  "root-changed": {
    message: "The game added bone {bone} to the root {root}, which is not unchanged: {difference}.",
    remedy: RECOMPILE,
  },
  "pose-too-far": { message: "Bone {bone} is not in the game's {space} pose: {difference}.", remedy: RECOMPILE },
  "setting-changed": { message: "The setting {place} is {found}; the game has {expected}.", remedy: RECOMPILE },
  "mask-differs": { message: "Mask {mask} is not the game's: {difference}.", remedy: RECOMPILE },
  "mask-ambiguous": {
    message: "In {whose} skeleton, {what} is listed more than once, so its weights are ambiguous.",
    remedy: "Remove the repeat and recompile.",
  },
  "mask-setting-changed": {
    message: "In mask {mask}, {place} is {found}; the game has {expected}.",
    remedy: RECOMPILE,
  },
  "secondary-mask": {
    message: "In {whose} skeleton, mask {mask} has {found} secondary weight lists; masks are merged only with {limit}.",
    remedy: RECOMPILE,
  },
  "providers-disagree": {
    message: "{provider} also supplies this skeleton, and the two copies do not repair to the same file.",
    remedy: ONE_SOURCE,
  },
} as const satisfies Record<string, CodeDefinition>;

/** The further refusals of the repair that takes the model as evidence. */
export const MODEL_BACKED_CODES = {
  "no-model": {
    message:
      "The archive has no model at the path of a game model that uses this skeleton, so the difference cannot be shown to be safe.",
    remedy: "Ship the model in the same archive, or recompile the skeleton against the current game.",
  },
  "model-ambiguous": {
    message: "The archive has {found} models for this skeleton ({models}); the repair needs exactly {expected}.",
    remedy: RECOMPILE,
  },
  "model-competing": {
    message: "{provider} supplies a different {model}, so the rig in use is uncertain.",
    remedy: ONE_SOURCE,
  },
  "skeleton-competing": { message: "{provider} supplies a different copy of this skeleton.", remedy: ONE_SOURCE },
  "bindings-differ": {
    message: "{model} is bound to {found}; the game's model is bound to {expected}.",
    remedy: RECOMPILE,
  },
  "rig-damaged": {
    message: "{whose} model has no sound rig. {fault}",
    remedy: "Correct the model's rig and recompile it.",
  },
  "retired-bone-has-survivor": {
    message: "The game no longer samples bone {bone}, but still samples its child {found}; a whole branch must go.",
    remedy: RECOMPILE,
  },
  "retired-bone-changed": {
    message: "The game no longer samples bone {bone}, which is not the same in both models: {difference}.",
    remedy: RECOMPILE,
  },
  "added-bone-not-control": {
    message: "The game added bone {bone}, which is not an unused leaf control: {reason}.",
    remedy: RECOMPILE,
  },
  "control-unproved": {
    message: "The game added bone {bone}, and its use cannot be ruled out: {reason}.",
    remedy: RECOMPILE,
  },
  "control-parent-moved": {
    message: "The game added bone {bone} under {parent}, whose {space} pose is not the game's: {difference}.",
    remedy: RECOMPILE,
  },
  "pose-not-bind": {
    message:
      "Bone {bone} differs from the game's, and in {whose} skeleton is not in its own model's bind pose: {difference}.",
    remedy: RECOMPILE,
  },
  "world-pose-inconsistent": {
    message:
      "In {whose} skeleton, the model-space pose of bone {bone} does not follow from its parent and local pose: {difference}.",
    remedy: "Recompile the skeleton.",
  },
} as const satisfies Record<string, CodeDefinition>;
