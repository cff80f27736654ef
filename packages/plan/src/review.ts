import * as z from "zod";

/** Validates a {@link ReviewOption}. */
export const reviewOptionSchema = z.object({
  id: z.string(),
  label: z.string(),
  recommended: z.boolean().optional(),
  keeps: z.number().optional().describe("How many of the mod's values it keeps."),
  takesNames: z.boolean().optional().describe("True when it is chosen as `id:name,name`."),
});
/** One possible answer to a review item. */
export type ReviewOption = z.infer<typeof reviewOptionSchema>;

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
  memo: z.string().optional().describe("Stored with the answer and given back to the rule: a frozen edit set."),
});
/** A question that only the player can answer. */
export type ReviewItem = z.infer<typeof reviewItemSchema>;

/** Validates an {@link Answer}. */
export const answerSchema = z.object({
  option: z.string(),
  mods: z.array(z.string()).optional().describe("When given, the answer holds only for a question about these mods."),
  memo: z.string().optional(),
});
/** A player's answer to a review item. */
export type Answer = z.infer<typeof answerSchema>;
