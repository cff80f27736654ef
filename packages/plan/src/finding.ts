import * as z from "zod";
import { nextStepSchema } from "./next-step.js";
import { SYMPTOM_LABELS, type Symptom } from "./vocabulary.js";

/** Validates a {@link Symptom}. */
export const symptomSchema = z.enum(Object.keys(SYMPTOM_LABELS) as Symptom[]);

/** Validates a {@link Severity}. */
export const severitySchema = z.enum(["error", "warning", "info"]);
/** How serious a finding is. */
export type Severity = z.infer<typeof severitySchema>;

const displayName = z
  .string()
  .optional()
  .describe("What a player calls the thing that the resource holds, such as a hero.");

/** Validates a {@link Finding}. */
export const findingSchema = z.object({
  rule: z.string().describe("The id of the rule that reported it."),
  code: z.string().describe("A stable name for the kind of finding, within its rule."),
  severity: severitySchema,
  mod: z.string().describe("The id of the mod that it is about."),
  archive: z.string().optional().describe("The archive that holds the resource."),
  resource: z.string().describe("The game path, or an empty string when it is about the whole mod."),
  resources: z.array(z.string()).optional().describe("Every game path, when it is about several."),
  by: z.string().optional().describe("The id of the other mod, when it is about two."),
  place: z.string().optional().describe("Where in the resource: a bone, a key path, a line."),
  message: z.string(),
  found: z.string().optional(),
  expected: z.string().optional(),
  nearest: z.array(z.string()).optional().describe("Valid names close to a wrong one."),
  remedy: z.string().describe("What the author can do."),
  next: nextStepSchema.optional().describe("The step that the remedy ends with, as data."),
  symptom: symptomSchema.optional(),
  impact: z
    .enum(["defect", "symptom", "none"])
    .describe("defect: the mod needs an update. symptom: its symptom is left, and the status is unchanged."),
  breaks: z.boolean().optional().describe("True when it defeats the mod, so that no other repair makes it fixed."),
  displayName,
  player: z
    .object({ message: z.string(), nextStep: z.string().optional() })
    .optional()
    .describe(
      "What a player is told in its place. A finding with a displayName and without this is only for the author.",
    ),
  refusal: z.boolean().optional().describe("True when it names the proof that a repair failed."),
});
/** Something that a rule saw and did not repair. */
export type Finding = z.infer<typeof findingSchema>;

/** Validates a {@link Repair}. */
export const repairSchema = z.object({
  rule: z.string(),
  mod: z.string(),
  resource: z.string(),
  displayName,
  message: z.string(),
  symptom: symptomSchema,
  outputs: z.array(z.string()).describe("The paths that it writes. Empty when only a baseline file was at hand."),
  proof: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});
/** A change that a rule proved safe. */
export type Repair = z.infer<typeof repairSchema>;

/** Validates a {@link Skip}. */
export const skipSchema = z.object({
  rule: z.string(),
  mod: z.string(),
  resource: z.string(),
  needs: z.string().describe("The evidence that this host lacks."),
  repairs: z.boolean().describe("True when the rule could have made a repair."),
  decisive: z.boolean().optional().describe("True when the mod cannot be called working without this check."),
});
/** A check that could not run. It is never a pass. */
export type Skip = z.infer<typeof skipSchema>;

/** Validates a {@link Blocked}. */
export const blockedSchema = z.object({
  rule: z.string(),
  mod: z.string(),
  resource: z.string(),
  symptom: symptomSchema,
  reason: z.enum(["protected", "shadowed", "unanswered", "reserved"]).describe("Only an old receipt has unanswered."),
  by: z.string().optional().describe("The id of the mod, or the name of the folder, that is in the way."),
  message: z.string().describe("What is in the way, and what to do about it."),
  next: nextStepSchema.optional().describe("The step that the message ends with, as data."),
});
/** A proved repair that is not applied, because of something outside the mod. */
export type Blocked = z.infer<typeof blockedSchema>;
