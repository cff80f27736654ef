import * as z from "zod";
import { baselineSchema, editSchema } from "../baseline.js";
import { findingSchema, repairSchema } from "../finding.js";
import { reviewItemSchema } from "../review.js";
import { build, notes, runtime, schemaVersion, strings } from "./fields.js";

export const authorQuestionSchema = reviewItemSchema.omit({ memo: true, decided: true, player: true }).extend({
  explicit: z
    .boolean()
    .optional()
    .describe("True when one answer gives up the author's work and the other risks a crash. It has to be chosen."),
});
/** A review question, as an author is asked it. */
export type AuthorQuestion = z.infer<typeof authorQuestionSchema>;

const name = z.string().describe("The variant's label.");
const findings = z.array(findingSchema);

const resourceDiffSchema = baselineSchema
  .pick({ resource: true, state: true, builds: true, nextStep: true, next: true })
  .extend({
    reverts: z.number().nullable().describe("How many of the game's changes the copy undoes, or null if unknown."),
    edits: z
      .array(editSchema.pick({ path: true, kind: true, modValue: true, gameValue: true }))
      .describe("While the baseline is uncertain, they may include values that are only out of date."),
  });
/** What an author changed in one file. */
export type ResourceDiff = z.infer<typeof resourceDiffSchema>;

export const diffReportSchema = z.object({
  schemaVersion,
  outcome: z
    .enum(["compared", "reviewRequired", "unreadable"])
    .describe("reviewRequired: a baseline is uncertain. unreadable: a file is damaged. The rest is listed anyway."),
  name,
  build,
  resources: z.array(resourceDiffSchema),
  otherFiles: z
    .array(z.object({ path: z.string(), state: z.enum(["replaced", "identical", "new"]) }))
    .describe("The files that are not compared value by value, by what the game has at their path."),
  review: z.array(authorQuestionSchema).describe("The open questions about baselines."),
  findings,
  notes,
});
/** The result of `diff`. */
export type DiffReport = z.infer<typeof diffReportSchema>;

export const exportReportSchema = z.object({
  schemaVersion,
  runtime,
  outcome: z.enum(["exported", "reviewRequired"]).describe("reviewRequired: nothing was written."),
  name,
  build,
  archive: z
    .object({
      file: z.string(),
      receipt: z.string(),
      size: z.number(),
      sha256: z.string(),
      entries: z.number(),
      editLists: strings.describe("The game paths whose edits it records."),
    })
    .nullable(),
  source: z.object({ folder: z.string(), files: strings }).nullable(),
  review: z.array(authorQuestionSchema).describe("The questions that have no answer."),
  answered: z.array(authorQuestionSchema).describe("The questions that have one."),
  baselines: z.array(baselineSchema),
  repairs: z.array(repairSchema),
  findings: findings.describe("What was found in the input."),
  remaining: z.object({ repairs: z.array(repairSchema), findings }).describe("What the finished copy still has."),
  notes,
});
/** The result of `export`. */
export type ExportReport = z.infer<typeof exportReportSchema>;
