import * as z from "zod";
import { baselineSchema, editSchema } from "../baseline.js";
import { findingSchema, repairSchema } from "../finding.js";
import { modVerdictSchema } from "../validation.js";
import { authorQuestionSchema } from "./diff.js";
import { build, modName, notes, runtime, schemaVersion, strings } from "./fields.js";

const sourceFaultSchema = z.object({
  code: z.string(),
  file: z.string().describe("The source, relative to the folder."),
  line: z.number().nullable(),
  column: z.number().nullable(),
  message: z.string(),
});
/** Why a source file gave nothing. */
export type SourceFault = z.infer<typeof sourceFaultSchema>;

const faults = z.array(sourceFaultSchema).describe("The sources that do not compile. With any, nothing is written.");
const review = z.array(authorQuestionSchema).describe("The open questions. With any, nothing is written.");

export const buildReportSchema = z.object({
  schemaVersion,
  runtime,
  outcome: z.enum(["built", "failed", "reviewRequired"]).describe("failed: there are faults."),
  name: z.string(),
  build,
  archive: z.object({ file: z.string(), receipt: z.string(), size: z.number(), sha256: z.string() }).nullable(),
  files: z.array(
    z.object({
      path: z.string(),
      sources: strings.describe("What it was compiled from. Empty for a file that is packed as it is."),
      editList: z.boolean(),
    }),
  ),
  leftOut: strings.describe("The files of the folder that are no part of a mod."),
  faults,
  review,
  verdict: modVerdictSchema.nullable().describe("What validate says of the result."),
  installed: modName.nullable().describe("The library's mod, when it was asked for and the verdict has no error."),
  notes,
});
/** The result of `build`. */
export type BuildReport = z.infer<typeof buildReportSchema>;

export const unpackReportSchema = z.object({
  schemaVersion,
  name: z.string(),
  out: z.string().describe("The real path of the folder."),
  files: z.array(z.object({ path: z.string(), from: z.string().describe("Its game path in the mod.") })),
  refused: z.array(z.object({ path: z.string(), state: z.enum(["different", "unsafe"]), reason: z.string() })),
  notes,
});
/** The result of `unpack`. */
export type UnpackReport = z.infer<typeof unpackReportSchema>;

export const rebaseReportSchema = z.object({
  schemaVersion,
  runtime,
  outcome: z
    .enum(["rebased", "upToDate", "reviewRequired", "failed"])
    .describe("Only rebased changes a file, and only when dryRun is false."),
  dryRun: z.boolean(),
  name: z.string(),
  build,
  files: z.array(
    z.object({
      path: z.string().describe("The source, relative to the folder."),
      added: z.number().describe("Lines."),
      removed: z.number(),
      diff: z.string().describe("A unified diff."),
    }),
  ),
  faults,
  review,
  baselines: z.array(baselineSchema),
  repairs: z.array(repairSchema),
  findings: z.array(findingSchema).describe("What could not be carried over, or needs its author's eye."),
  notes,
});
/** The result of `rebase`. */
export type RebaseReport = z.infer<typeof rebaseReportSchema>;

const gameChangeSchema = editSchema.pick({ path: true, kind: true }).extend({
  bearing: z
    .enum(["both", "donor", "row", "file"])
    .describe(
      "both: the mod changes it too. donor: in a row that the mod's own are made from. row: in a row, panel or rule that the mod edits or names. file: elsewhere in a file that the mod replaces.",
    ),
  gameValue: z.string().optional().describe("Today's value."),
  oldValue: z.string().optional().describe("The game's value before, where the mod's copy still has it."),
  modValue: z.string().optional().describe("The mod's own value."),
});

const changedFileSchema = z.object({
  resource: z.string().describe("The game's file."),
  modFile: z.string().nullable().describe("The mod's copy or translation of it."),
  isTranslated: z.boolean().describe("True for the English of a translation, where the changes are its work list."),
  from: z.string().describe("The build that brought the version which today's is compared with."),
  changes: z.array(gameChangeSchema).describe("In the order of their bearing."),
});
/** What the game has changed in one file. */
export type ChangedFile = z.infer<typeof changedFileSchema>;

export const changesReportSchema = z.object({
  schemaVersion,
  name: z.string(),
  build,
  since: z.string(),
  files: z.array(changedFileSchema).describe("Those with a change, the ones that bear most on the mod first."),
  unknown: strings.describe("The game's files that the mod replaces, and that history does not have at that build."),
  notes,
});
/** The result of `changes`. */
export type ChangesReport = z.infer<typeof changesReportSchema>;
