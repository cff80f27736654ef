import type { CodeDefinition } from "../../rule.js";
import { LEFT_TO_OVERLAY } from "../judge.js";

/** The findings of every rule that merges keyed trees. */
export const REBASE_CODES = {
  "field-removed": {
    message: "The mod edits {place}, which today's game no longer has, so that edit is left out.",
    remedy: "Make the edit again on today's file, where the value has moved to.",
  },
  "field-reshaped": {
    message: "The mod edits {place}, which has another shape in today's game, so that edit is left out.",
    remedy: "Make the edit again on today's file.",
  },
  "more-edits-left-out": {
    message: "Another {found} edits are to fields that today's game has removed or reshaped, and are left out.",
    remedy: "Compare the mod with the game to list them, and make them again on today's file.",
  },
  "retired-row-kept": {
    message: "The mod edits {place}, which the game has since retired. The mod's version is kept.",
    remedy: "Remove it if nothing uses it.",
    severity: "info",
  },
  "row-name-taken": {
    message: "The mod adds {place}, and the game now has a row of that name too. The mod's values replace the game's.",
    remedy: "Rename the row, or remove it if the game's does what it was for.",
    impact: "symptom",
  },
  "entries-shifted": {
    message: "The game has rearranged {found} that the mod edits, such as {place}. The review decides whose is used.",
    remedy: "Make those edits again on today's file.",
    player: "A few of its changes cannot be combined with the game's newer ones.",
    severity: "info",
    impact: "symptom",
  },
  "unproved-values": {
    message: "This copy {baseline}. It keeps {found} that can affect play, and that may be left over from that build.",
    remedy:
      'Export the mod with its base declared, so that its edits are known. Players can choose "looks only" in the review.',
    player: "Some of its values may be left over from another version of the game.",
    severity: "info",
    impact: "symptom",
  },
  "shadowed-uncertain": {
    message: "An earlier mod supplies this file, and this copy {baseline}, so it has no effect.",
    remedy: "Choose in the review what to merge from it, or load this mod first.",
    severity: "info",
    impact: "symptom",
  },
  ...LEFT_TO_OVERLAY,
} as const satisfies Record<string, CodeDefinition>;
