import * as z from "zod";
import { modName } from "./commands/fields.js";
import { noteSchema } from "./note.js";

/** Validates a {@link PatchNews}. */
export const patchNewsSchema = z.object({
  build: z.string(),
  previousBuild: z.string(),
  summary: z.string().describe("The new build, and what was repaired for it, in a player's words."),
  repaired: z.array(modName).describe("The mods whose repairs for this build are mounted."),
  needsPlayer: z.array(noteSchema.extend({ mods: z.array(modName) })).describe("What is left for the player to do."),
});
/** What an update of the game has meant for the mods. */
export type PatchNews = z.infer<typeof patchNewsSchema>;
