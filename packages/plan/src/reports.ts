import * as z from "zod";
import { crashSchema } from "./commands/crash.js";
import { blockedSchema, findingSchema, repairSchema } from "./finding.js";
import { choiceSchema, healthSchema } from "./health.js";
import { adviceShape } from "./next-step.js";
import { noteSchema } from "./note.js";
import { patchNewsSchema } from "./patch.js";
import { playerQuestionSchema } from "./review.js";

/** Validates a {@link ModReport}. */
export const modReportSchema = z.object({
  id: z.string(),
  name: z.string(),
  files: z.array(z.string()).describe("Its archives; for an installed mod, relative to game/citadel."),
  enabled: z.boolean(),
  choice: choiceSchema,
  manager: z.string().optional().describe("The program that installed it, when known."),
  notLoaded: z.string().optional().describe("Why the game does not load it."),
  awaitsMount: z.boolean().optional().describe("True when it is in a slot, and only its folder's mount is missing."),
  ...healthSchema.shape,
});
/** One mod in a report. */
export type ModReport = z.infer<typeof modReportSchema>;

/** Validates a {@link CheckReport}. */
export const checkReportSchema = z.object({
  schemaVersion: z.literal(1),
  runtime: z.literal("not-tested"),
  build: z.string().nullable(),
  profile: z.string(),
  mods: z.array(modReportSchema),
  pending: z.array(z.string()).describe("The ids of the mods that automatic fixing would take."),
  notes: z.array(noteSchema),
});
/** The result of `check`. */
export type CheckReport = z.infer<typeof checkReportSchema>;

/** Validates a {@link FixReport}. */
export const fixReportSchema = z.object({
  schemaVersion: z.literal(1),
  runtime: z.literal("not-tested"),
  outcome: z.enum(["applied", "ready", "reviewRequired", "nothingToFix"]),
  fingerprint: z.string(),
  mounted: z.boolean().optional().describe("In a review, true when these very repairs are in place already."),
  review: z.array(playerQuestionSchema).describe("The open questions."),
  decided: z.array(playerQuestionSchema).describe("What was settled without asking, each by its default."),
  answered: z.array(playerQuestionSchema).describe("What the player has settled."),
  mods: z.array(z.object({ id: z.string(), name: z.string(), fixed: z.boolean() })),
  repairs: z.array(repairSchema).describe("When mods were named, only theirs, as with blocked and findings."),
  blocked: z.array(blockedSchema),
  findings: z.array(findingSchema),
  outputs: z.array(z.string()).describe("The game paths in the overlay."),
  notes: z.array(noteSchema),
});
/** The result of `fix`, `original` and `review`. */
export type FixReport = z.infer<typeof fixReportSchema>;

/** Validates a {@link StatusReport}. */
export const statusReportSchema = z.object({
  schemaVersion: z.literal(1),
  runtime: z.literal("not-tested"),
  mount: z
    .enum(["first", "demoted", "missing", "stale", "orphaned"])
    .describe("The overlay is current and on top, below another folder, not listed, outdated, or without its mods."),
  summary: z.string(),
  ...adviceShape,
  game: z.string().describe("The game folder."),
  build: z.string().nullable(),
  profile: z.string(),
  autoFix: z.boolean(),
  onlineHistory: z.boolean(),
  fixedMods: z.array(z.object({ id: z.string(), name: z.string() })),
  outputs: z.array(z.string()),
  unanswered: z.number().describe("How many questions a launch has kept for later."),
  patch: patchNewsSchema.optional().describe("Present for a week after an update of the game."),
  crash: crashSchema.optional().describe("The last crash, until the game ends normally or a week has passed."),
  notes: z.array(noteSchema),
});
/** The result of `status`. */
export type StatusReport = z.infer<typeof statusReportSchema>;
