import type { CodeDefinition } from "@modmend/rule/internal";
import { SAMPLING_CODES } from "../bindings/sampling.js";
import { RECOMPILE, RIG_CODES, RIG_EDIT_CODES } from "../rig/codes.js";

const COPY_CAMERA = "Copy the camera settings and attachments of the hero's current model, and recompile.";
const REEXPORT = "Move the model's root_motion attachments to the current axes (forward, left, up), and recompile.";

export const SETTINGS_CODES = {
  "camera-data-missing": {
    message: "The model lacks {place}, which the game's camera reads.",
    remedy: COPY_CAMERA,
    symptom: "crashRisk",
  },
  "settings-not-numeric": {
    message: "The game's {place} is not plain numbers, so it may name something that this model lacks.",
    remedy: COPY_CAMERA,
  },
} as const satisfies Record<string, CodeDefinition>;

export const FRAME_CODES = {
  "old-camera-frame": {
    message: "The model's camera and aim points use axes that the game no longer does, so they may be misplaced.",
    remedy: REEXPORT,
  },
  "point-frame-unknown": {
    message: "Nothing shows which axes these points on root_motion use, so they are left as they are: {points}.",
    remedy: REEXPORT,
    impact: "symptom",
  },
  "mixed-pivots": {
    message:
      "Points are in the old frame, but {pivot} in mesh {mesh} is {found}, so the frame of the other points is unknown.",
    remedy: REEXPORT,
  },
  "root-unusable": { message: "{owner} has no single bone {bone} without a parent.", remedy: RECOMPILE },
  "root-axes-differ": { message: "Bone {bone} does not have the game's axes: {difference}.", remedy: RECOMPILE },
  "blended-root-point": {
    message: "Attachment {place} blends {bone} with another influence, or names it while relative to the model.",
    remedy: REEXPORT,
  },
  "point-encoding": { message: "Attachment {place} is not stored as finite floats.", remedy: REEXPORT },
  "point-not-preserved": {
    message: "Attachment {place} would be stored {found} from its migrated value; the limit is {limit}.",
    remedy: REEXPORT,
  },
  "external-parts": RIG_EDIT_CODES["external-parts"],
} as const satisfies Record<string, CodeDefinition>;

/** Why the game's points cannot be added. */
const INHERITANCE_CODES = {
  "authored-point-invalid": {
    message: "The model's own camera point {place} is invalid, and a repair never replaces an author's point.",
    remedy: "Correct or remove that attachment, and recompile.",
  },
  "frames-differ": {
    message:
      "The model's {place} is in the {found} frame and the game's in the {expected} one, so their points cannot be mixed.",
    remedy: COPY_CAMERA,
  },
  "no-embedded-mesh": RIG_EDIT_CODES["no-embedded-mesh"],
  "settings-not-numeric": SETTINGS_CODES["settings-not-numeric"],
  "external-parts": RIG_EDIT_CODES["external-parts"],
  ...RIG_CODES,
} as const satisfies Record<string, CodeDefinition>;

export const INTERFACE_CODES = {
  ...SETTINGS_CODES,
  "camera-points-missing": {
    message: "The model lacks camera points that the game's has: {points}.",
    remedy: COPY_CAMERA,
  },
  "camera-point-invalid": {
    message: "Camera point {place} cannot be used: {fault}.",
    remedy: "Correct that attachment, and recompile.",
  },
  ...INHERITANCE_CODES,
} as const satisfies Record<string, CodeDefinition>;

export const CONTROL_BONE_CODES = {
  "bindings-differ": {
    message: "The model's animation bindings are {found}; the repair needs the game's, {expected}.",
    remedy: "Bind the hero's current animation graphs and skeleton, and recompile.",
  },
  "mesh-count": {
    message: "{owner} has {found} embedded meshes; a bone can be added only with one.",
    remedy: RECOMPILE,
  },
  "remapping-layout": {
    message: "The remapping table has {found} entries for {expected} mesh bones, so a new bone would move others.",
    remedy: RECOMPILE,
  },
  "control-not-isolated": {
    message: "The missing bone {bone} is not an isolated control: {fault}.",
    remedy: RECOMPILE,
  },
  ...RIG_EDIT_CODES,
  ...SAMPLING_CODES,
  ...INHERITANCE_CODES,
} as const satisfies Record<string, CodeDefinition>;
