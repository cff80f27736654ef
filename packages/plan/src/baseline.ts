import * as z from "zod";
import { adviceShape } from "./next-step.js";

/** Validates a {@link Baseline}. */
export const baselineSchema = z.object({
  mod: z.string(),
  resource: z.string(),
  state: z.enum(["matched", "approximate", "ambiguous", "unavailable"]),
  builds: z.array(z.string()).describe("The builds that introduced the matching, bracketing or tied versions."),
  edits: z.number().optional().describe("How many values are taken to be the author's."),
  reverts: z.number().optional().describe("How many of the game's changes the mod's copy undoes."),
  ...adviceShape,
});
/** Which version of a game file a mod's copy was made from. */
export type Baseline = z.infer<typeof baselineSchema>;

/** Validates an {@link Edit}. */
export const editSchema = z.object({
  mod: z.string(),
  resource: z.string(),
  path: z.string().describe("The key path, token, panel or selector."),
  kind: z.enum(["changed", "added", "removed", "moved"]),
  modValue: z.string().optional(),
  gameValue: z.string().optional().describe("Today's value, where the game has one."),
  result: z.string().optional().describe("The value in the repaired file, where it has one."),
});
/** One thing that an author changed. Values are printed for people to read. */
export type Edit = z.infer<typeof editSchema>;
