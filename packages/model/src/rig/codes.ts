import type { CodeDefinition } from "@modmend/rule/internal";

export const RECOMPILE = "Recompile the model on the hero's current rig.";

/** The refusals of every proof that compares two rigs. */
export const RIG_CODES = {
  "rig-invalid": { message: "{owner} is not a valid hierarchy at bone {bone}: {fault}.", remedy: RECOMPILE },
  "bone-case": {
    message: "The game's bone {bone} is spelled {found} in the model.",
    remedy: "Rename the bone to {bone} and recompile.",
  },
  "bone-missing": { message: "The model lacks the game's bone {bone}.", remedy: RECOMPILE },
  "parent-changed": { message: "Bone {bone} has parent {found}; the game expects {expected}.", remedy: RECOMPILE },
  "pose-changed": { message: "Bone {bone} is not in the game's pose: {difference}.", remedy: RECOMPILE },
  "size-changed": {
    message: "The rig is {found} times the game's size, first at bone {bone}; it may differ by {limit}.",
    remedy: RECOMPILE,
  },
  "size-not-uniform": {
    message: "Bone {bone} is {found} units from where one change of size would put it; the limit is {limit}.",
    remedy: RECOMPILE,
  },
} as const satisfies Record<string, CodeDefinition>;

/** The refusals of every repair that changes a rig. */
export const RIG_EDIT_CODES = {
  "external-parts": {
    message: "The model uses {path}, a separate file that a change to its rig or attachments could break.",
    remedy: RECOMPILE,
  },
  "rig-schema": {
    message: "{owner} is not stored as the seven known bone arrays, so its bones cannot be edited safely.",
    remedy: RECOMPILE,
  },
  "no-embedded-mesh": {
    message: "The model has no embedded mesh to hold the repair or to prove it on.",
    remedy: RECOMPILE,
  },
  "bone-drivers": {
    message: "The model has child models or bone-driven morphs, which depend on its rig as it is.",
    remedy: RECOMPILE,
  },
  "mesh-constraints": {
    message: "{owner} has constraints in mesh {mesh}, which depend on the rig as it is.",
    remedy: RECOMPILE,
  },
} as const satisfies Record<string, CodeDefinition>;
