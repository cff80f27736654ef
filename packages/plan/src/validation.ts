import * as z from "zod";
import { downloadFormSchema, otherFileSchema } from "./commands/download.js";
import { findingSchema } from "./finding.js";
import { healthSchema } from "./health.js";
import { noteSchema } from "./note.js";

const outcomeSchema = z
  .enum(["passed", "warnings", "failed", "unusable"])
  .describe("failed: there is an error. unusable: something could not be opened, and was not judged.");

const countsSchema = z.object({
  error: z.number(),
  warning: z.number(),
  info: z.number(),
  ignored: z.number().describe("Findings that the config left out."),
});

const basis = {
  build: z.string().nullable().describe("The build of the game or baseline file."),
  evidence: z.enum(["game", "baseline", "none"]).describe("What was known of today's game."),
  historyDigest: z.string().describe("Identifies the history of earlier builds that was used."),
  ruleRevisions: z.record(z.string(), z.number()).describe("The revision of each rule, by id."),
};

/** Validates a {@link ModVerdict}. */
export const modVerdictSchema = z.object({
  id: z.string().describe("The start of the content hash, where there is one."),
  name: z.string().describe("The variant's label."),
  input: z.string().describe("The input, as it was named."),
  form: downloadFormSchema.nullable(),
  files: z.array(z.string()).describe("Where the variant is in the input."),
  enabled: z.literal(true),
  alternatives: z.array(z.string()).describe("The other variants of the input that provide some of the same paths."),
  contentHash: z.string().nullable().describe("A SHA-256 of its paths and their content, equal in every form."),
  fileCount: z.number(),
  size: z.number().describe("The bytes in its files."),
  outcome: outcomeSchema,
  counts: countsSchema,
  errorCode: z.string().optional().describe("A stable name for the error."),
  ...healthSchema.shape,
  otherFiles: z.array(otherFileSchema).describe("Files of the input that belong to no variant, and every program."),
  notes: z.array(noteSchema),
  sources: z
    .record(z.string(), z.string())
    .optional()
    .describe("For a source folder, the source of each file that was compiled, by game path."),
  since: z
    .object({
      outcome: outcomeSchema.describe("The outcome before the patch."),
      added: z.array(findingSchema).describe("The errors and warnings that the patch brought."),
      gone: z.array(findingSchema).describe("Those that it took away."),
    })
    .optional(),
  ...basis,
});
/** What `validate` says about one variant of one input. It stands by itself, so it can be streamed and stored. */
export type ModVerdict = z.infer<typeof modVerdictSchema>;

/** Validates a {@link ValidateReport}. */
export const validateReportSchema = z.object({
  schemaVersion: z.literal(1),
  runtime: z.literal("not-tested"),
  outcome: outcomeSchema.describe("The worst outcome of any mod."),
  counts: countsSchema,
  ...basis,
  shard: z.object({ index: z.number(), count: z.number() }).optional(),
  since: z
    .object({
      build: z.string().nullable(),
      evidence: z.enum(["history", "baseline"]).describe("history knows only tables, text, layouts and styles."),
      unchanged: z.number().describe("How many verdicts are as they were, and so are not in mods."),
    })
    .optional(),
  mods: z.array(modVerdictSchema),
});
/** The result of `validate`. */
export type ValidateReport = z.infer<typeof validateReportSchema>;

/** Validates a {@link ValidateConfig}. */
export const validateConfigSchema = z.strictObject({
  $schema: z.string().optional(),
  schemaVersion: z.literal(1).optional(),
  codes: z
    .record(z.string(), z.enum(["ignore", "info", "warning", "error"]))
    .optional()
    .describe('A grade for each "family/rule:code", "code", "family/rule" or "family/*". The first that fits wins.'),
});
/** Which findings `validate` ignores or regrades. */
export type ValidateConfig = z.infer<typeof validateConfigSchema>;
