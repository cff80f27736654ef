import type { CodeDefinition } from "@modmend/rule/internal";
import { UNUSED_BRANCH_CODES } from "@modmend/skeleton/internal";
import { RECOMPILE, RIG_CODES, RIG_EDIT_CODES } from "../rig/codes.js";
import { BINDABLE_CODES } from "./bindable.js";
import { SAMPLING_CODES } from "./sampling.js";

export const BINDING_CODES = {
  "bindings-missing": {
    message: "The model lacks the animation graphs or the skeleton that the game's model has, so it may not animate.",
    remedy: "Add the hero's current animation graphs and skeleton to the model, and recompile.",
    breaks: true,
    player: "{displayName} may not animate with this skin.",
  },
  "bone-not-in-game-model": {
    message: "Bone {bone} is animated, but the game's model has no such bone to compare it with.",
    remedy: RECOMPILE,
  },
  ...BINDABLE_CODES,
  ...SAMPLING_CODES,
  ...UNUSED_BRANCH_CODES,
  ...RIG_CODES,
  "external-parts": RIG_EDIT_CODES["external-parts"],
  "rig-schema": RIG_EDIT_CODES["rig-schema"],
} as const satisfies Record<string, CodeDefinition>;

export const REBASE_CODES = {
  ...RIG_EDIT_CODES,
  ...BINDABLE_CODES,
  ...UNUSED_BRANCH_CODES,
  "rig-invalid": RIG_CODES["rig-invalid"],
  "bone-case": RIG_CODES["bone-case"],
  "size-changed": RIG_CODES["size-changed"],
  "mesh-bone-unmapped": {
    message: "Bone {bone} of mesh {mesh} is mapped to the rig's bone {found}.",
    remedy: RECOMPILE,
  },
  "inverse-bind-disagrees": {
    message: "Mesh {mesh} is bound {found} away from the rig's pose of bone {bone}; the limit is {limit}.",
    remedy: "Export the mesh and its rig in the same pose, and recompile.",
  },
  "rig-unrelated": {
    message:
      "The rig has only {found} of the bones that deform the game's model; it needs {limit} to be the same figure.",
    remedy: RECOMPILE,
  },
  "constrained-bone-reparented": {
    message: "Bone {bone} needs another parent, but a constraint poses it relative to the one that it has.",
    remedy: RECOMPILE,
  },
  "joint-gap": {
    message: "In the game's poses, the mesh would open by {found} units at bone {bone}; the limit is {limit}.",
    remedy: "Keep the hero's own bone axes and lengths, and recompile.",
  },
  "parts-follow-axes": {
    message:
      "Bone {bone} does not have the game's axes, and cannot take them: {part} was made for the ones that it has.",
    remedy: "Turn off automatic bone orientation when importing and exporting, and recompile.",
  },
  "skinning-changed": {
    message: "On the new rig, the skinning of bone {bone} would be off by {found} in motion; the limit is {limit}.",
    remedy: RECOMPILE,
  },
  "attachment-moved": {
    message:
      "On the new rig, attachment {name} on bone {bone} would be off by {found} in motion; the limit is {limit}.",
    remedy: RECOMPILE,
  },
  "hitbox-moved": {
    message: "On the new rig, hitbox {name} on bone {bone} would be off by {found} in motion; the limit is {limit}.",
    remedy: RECOMPILE,
  },
  "bind-frame-moved": {
    message: "On the new rig, bone {bone} would be {found} from its authored bind frame; the limit is {limit}.",
    remedy: RECOMPILE,
  },
} as const satisfies Record<string, CodeDefinition>;
