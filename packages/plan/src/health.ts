import * as z from "zod";
import { baselineSchema } from "./baseline.js";
import { blockedSchema, findingSchema, repairSchema, skipSchema, symptomSchema } from "./finding.js";
import { adviceShape } from "./next-step.js";
import { checkedSchema } from "./plan.js";
import { STATUS_LABELS, type Status } from "./vocabulary.js";

/** Validates a {@link Choice}. */
export const choiceSchema = z.enum(["none", "fixed", "original"]);
/** What the player wants done with a mod. */
export type Choice = z.infer<typeof choiceSchema>;

/** Validates a {@link Health}. */
export const healthSchema = z.object({
  status: z
    .enum(Object.keys(STATUS_LABELS) as Status[])
    .nullable()
    .describe("Null, beside an error, for a mod that could not be read."),
  error: z.string().optional(),
  label: z.string().describe("The status in two or three words."),
  summary: z.string().describe("The status in a player's words."),
  ...adviceShape,
  symptoms: z.object({ fixes: z.array(symptomSchema), leaves: z.array(symptomSchema) }),
  baselines: z.array(baselineSchema),
  repairs: z.array(repairSchema),
  blocked: z.array(blockedSchema),
  findings: z.array(findingSchema),
  skipped: z.array(skipSchema),
  checked: z.array(checkedSchema),
});
/** A mod's status, with everything that it rests on. */
export type Health = z.infer<typeof healthSchema>;
