import * as z from "zod";
import { adviceShape } from "../next-step.js";
import { suspectSchema } from "./explain.js";
import { modName, notes, schemaVersion, strings } from "./fields.js";

export const crashSchema = z.object({
  time: z.string().describe("When it happened, in ISO 8601."),
  dump: z.string().optional().describe("The name of its dump, in game/bin/win64."),
  exitCode: z.number().optional(),
  text: z.string().optional().describe("The game's message. Escape it wherever it is shown."),
  verdict: z
    .enum(["named", "suspected", "noMod"])
    .describe("named: the message leads to a mod. suspected: it does not. noMod: none was loaded."),
  suspects: z.array(suspectSchema).describe("The most likely first."),
  changes: strings.describe("What changed since the game last ended normally, in a player's words."),
  summary: z.string(),
  ...adviceShape,
});
/** A crash of the game, and the mods that may be behind it. */
export type Crash = z.infer<typeof crashSchema>;

export const bisectReportSchema = z.object({
  schemaVersion,
  state: z
    .enum(["idle", "testing", "found", "noMod"])
    .describe("noMod: the fault shows with no mod loaded, or did not show with all of them."),
  trial: z.array(modName).describe("While testing, the mods that the next launch loads. Otherwise it loads them all."),
  culprits: z.array(modName).describe("The mod that causes the fault, or those that do together."),
  answers: z.number().describe("How many launches have been answered."),
  summary: z.string(),
  ...adviceShape,
  notes,
});
/** Where a search for the mod behind a fault stands. */
export type BisectReport = z.infer<typeof bisectReportSchema>;
