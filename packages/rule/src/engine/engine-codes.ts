import type { CodeDefinition } from "../rule.js";

/** The codes that the engine reports under the id of whichever rule was running. */
export const ENGINE_CODES = {
  unreadable: {
    message: "The file cannot be read: {reason}.",
    remedy: "Download the mod again. If that does not help, its author must recompile the file.",
    player: "Its file for {displayName} is damaged.",
    playerStep: "Download it again, or turn it off.",
    severity: "error",
  },
  "rule-failed": {
    message: "This check stopped with an error, so the file is left as it is: {reason}.",
    remedy: "Report this to the modmend project, with the mod's name and this message.",
    player: "A check of {displayName} stopped with an error.",
    playerStep: "Report this to the modmend project, with the mod's name.",
    severity: "error",
  },
  "output-unverified": {
    message: "The repaired {output} could not be written and verified, so it is not used: {reason}.",
    remedy: "Recompile the file against today's game.",
    severity: "error",
  },
} as const satisfies Record<string, CodeDefinition>;
