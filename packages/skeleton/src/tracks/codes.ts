import type { CodeDefinition } from "@modmend/rule/internal";

const remedy = "Recompile the clip against the game's current skeleton.";

export const REMAP_CODES = {
  "not-an-insertion": {
    message: "The clip has {found} tracks and its skeleton {expected} bones; only added bones can be made up for.",
    remedy,
  },
  "order-unknown": {
    message: "The game has reordered the bones of {skeleton}, and nothing shows which order the clip was made for.",
    remedy,
  },
  "order-restructured": {
    message:
      "The clip was made for an earlier bone order of {skeleton}, which lacked {bone} or gave it another parent.",
    remedy,
  },
  "secondary-animations": {
    message: "The clip has {found} secondary animations; its tracks are moved only with {limit}.",
    remedy,
  },
  "bone-indexed-channels": {
    message: "The clip has {found} sampling entries that name bones by index; its tracks are moved only with {limit}.",
    remedy,
  },
  "float-channels": {
    message: "The clip has {found} sets of float channels; its tracks are moved only with {limit}.",
    remedy,
  },
  "track-damaged": { message: "Track {track} holds {found}; every number must be finite.", remedy },
  "no-model": {
    message: "The archive has no model in use for {skeleton}, so the clip's old bone order is unknown.",
    remedy: "Ship the model in the same archive and put it first in the load order, or recompile the clip.",
  },
  "model-ambiguous": {
    message: "{model} and {other} give track {track} to different bones, {bone} and {found}.",
    remedy,
  },
  "rig-damaged": { message: "{path} has no sound hierarchy. {fault}", remedy },
  "tracks-unaccounted": {
    message: "{model} has {found} of the skeleton's bones, but the clip has {expected} tracks. It lacks: {missing}.",
    remedy,
  },
  "inserted-ancestor": {
    message: "The game put bone {bone} above {child}, and it is not an identity helper: {difference}.",
    remedy,
  },
  "parent-changed": {
    message: "Bone {bone} has parent {found} in {model}; the game's skeleton expects {expected}.",
    remedy,
  },
  "too-few-anchors": {
    message:
      "No clip that is not additive identifies enough of its {tracks} tracks by still bind poses: the best has {found}, and {expected} are needed.",
    remedy: "Include a clip that holds the model still in its bind pose, or recompile the clips.",
  },
  "anchors-conflict": {
    message: "Bone {bone} is on track {found} in {clip}, but the archive's other clips have {expected} there.",
    remedy,
  },
  "order-impossible": {
    message:
      "No order of the hierarchy puts the identified bones on their tracks within the two LODs; it fails at bone {bone}.",
    remedy,
  },
  "order-ambiguous": {
    message: "Nothing shows which of two tracks drives {bone} and which {other}, both children of the root.",
    remedy: "Include a clip that holds the model still in its bind pose, or recompile the clips.",
  },
  "search-limit": {
    message: "The search for the old order stopped at bone {bone}, past its limit of {limit} {what}.",
    remedy,
  },
} as const satisfies Record<string, CodeDefinition>;
