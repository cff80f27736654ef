import * as z from "zod";
import { noteSchema } from "../note.js";

// The fields that most documents share.
export const schemaVersion = z.literal(1);
export const runtime = z.literal("not-tested").describe("These are checks on files. Nothing ran in the game.");
export const build = z.string().nullable().describe("The game's build.");
export const notes = z.array(noteSchema);
export const strings = z.array(z.string());
export const modName = z.object({ id: z.string(), name: z.string() });
