import * as z from "zod";
import { adviceShape } from "./next-step.js";

/** Validates a {@link ReviewOption}. */
export const reviewOptionSchema = z.object({
  id: z.string(),
  label: z.string(),
  recommended: z.boolean().optional(),
  keeps: z.number().optional().describe("How many of the mod's values it keeps."),
  takesNames: z.boolean().optional().describe("True when it is chosen as `id:name,name`."),
  names: z.array(z.string()).optional().describe("With takesNames, the rows that the mod changes."),
});
/** One possible answer to a review item. */
export type ReviewOption = z.infer<typeof reviewOptionSchema>;

const playerWordingSchema = z.object({
  topic: z.string().describe("Items with one topic and the same mods are shown, and answered, as one."),
  message: z.string().describe("{mods} stands for the names of the mods, and {about} for the parts of the game."),
  about: z.array(z.string()).describe("The parts of the game, as a player calls them."),
  labels: z.record(z.string(), z.string()).describe("What a player would notice with each option, by its id."),
  values: z.record(z.string(), z.string()).optional().describe("What each option makes of that part, by its id."),
});

/** Validates a {@link ReviewItem}. */
export const reviewItemSchema = z.object({
  kind: z.enum(["conflict", "baseline", "staleText", "parseError", "overlap", "mask", "missingFiles"]),
  key: z.string().describe("Names the question, the same way on every run."),
  resource: z.string(),
  mods: z.array(z.string()).describe("The ids of the mods involved. An answer lasts until one of them changes."),
  message: z.string(),
  options: z.array(reviewOptionSchema),
  default: z.string(),
  answer: z.string().optional().describe("The option chosen, when there is one."),
  details: z
    .array(z.object({ label: z.string(), count: z.number(), items: z.array(z.string()) }))
    .optional()
    .describe("Groups of things to show with the question. A long group lists only its first items."),
  whenUnanswered: z.enum(["useDefault", "keepOriginal"]).describe("What a launch does when nobody can answer."),
  decided: z.boolean().optional().describe("True when the default is the better answer, so that no player is asked."),
  player: playerWordingSchema.optional().describe("What a player is told in place of the message and the labels."),
  memo: z.string().optional().describe("Stored with the answer and given back to the rule: a frozen edit set."),
  ...adviceShape,
});
/** Something about one file that could be settled in more than one way. */
export type ReviewItem = z.infer<typeof reviewItemSchema>;

/** Validates a {@link PlayerQuestion}. */
export const playerQuestionSchema = reviewItemSchema.omit({ memo: true, decided: true, player: true }).extend({
  group: z.string().optional().describe("A short key that answers it as key does. It names no file."),
  parts: z
    .array(z.object({ key: z.string(), resource: z.string() }))
    .optional()
    .describe("When it stands for several files or places, their own keys. Each can be answered by itself."),
});
/** A question or a decision in a player's words: one for a mod or a pair of mods, however many files. */
export type PlayerQuestion = z.infer<typeof playerQuestionSchema>;

/** Validates an {@link Answer}. */
export const answerSchema = z.object({
  option: z.string(),
  mods: z.array(z.string()).optional().describe("When given, the answer holds only for a question about these mods."),
  memo: z.string().optional(),
});
/** A player's answer to a review item. */
export type Answer = z.infer<typeof answerSchema>;
