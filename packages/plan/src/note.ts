import * as z from "zod";
import { nextStepSchema } from "./next-step.js";

/** Validates a {@link Note}. */
export const noteSchema = z.object({
  code: z.string().describe("A stable name for its kind."),
  message: z.string(),
  next: nextStepSchema.optional().describe("The step that the message ends with, as data."),
});
/** Something worth knowing that is not about one mod's files, or why a task failed. */
export type Note = z.infer<typeof noteSchema>;
