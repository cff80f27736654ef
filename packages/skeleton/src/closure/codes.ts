import type { CodeDefinition } from "@modmend/rule/internal";

const TURN_OFF = {
  remedy: "Turn off {provider}, or rebuild this mod against the current game.",
  player: "{provider} changes {displayName}'s animations, so this mod cannot be repaired beside it.",
  playerStep: "Turn off one of the two.",
};
const REBUILD = "Verify the game's files. If they are intact, rebuild this mod against the current game.";

/** The refusals of {@link proveAnimationClosure}. Spread them into the `codes` of a rule that returns them. */
export const ANIMATION_CLOSURE_CODES = {
  "own-animation": {
    message: "The mod supplies its own animation data, {path}, which may depend on the old rig.",
    remedy: "Recompile the model, its skeleton and its animations against the current game.",
  },
  "skeleton-overridden": {
    message: "The animation skeleton {path} comes from {provider}; the repair needs the game's own.",
    ...TURN_OFF,
  },
  "skeleton-missing": { message: "The game has no animation skeleton {path}.", remedy: REBUILD },
  "no-graphs": {
    message: "No animation graph is known for {path}, so nothing shows which animations use it.",
    remedy: "Ship the model with its animation graph references, or turn off the mods that replace animations.",
  },
  "override-in-closure": { message: "{provider} replaces {path}, which this model's graphs use.", ...TURN_OFF },
  "override-samples-skeleton": {
    message: "{path} samples {skeleton}, and is supplied or used by {provider}.",
    ...TURN_OFF,
  },
  "graph-missing": { message: "The animation graph {path}, named by {from}, does not exist.", remedy: REBUILD },
  "clip-missing": {
    message: "{from} names the clip {path}, which does not exist; only a graph with a verified skeleton may.",
    remedy: REBUILD,
  },
  "skeleton-unverified": {
    message: "{path} names the skeleton {found}; it needs one that exists, to show what it animates.",
    remedy: REBUILD,
  },
  "graph-cycle": {
    message: "Animation graphs include each other: {cycle}.",
    remedy: REBUILD,
  },
  "animation-format": {
    message: "{path}, from {from}, is neither an NM graph nor an NM clip, so what it animates is unknown.",
    remedy: REBUILD,
  },
  "closure-limit": {
    message: "Following the animation graphs reached {found} resources at {path}; the limit is {limit}.",
    remedy: "Rebuild this mod against the current game.",
  },
} as const satisfies Record<string, CodeDefinition>;
