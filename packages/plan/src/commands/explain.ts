import * as z from "zod";
import { adviceShape } from "../next-step.js";
import { build, modName, notes, runtime, schemaVersion, strings } from "./fields.js";

const answerShape = { summary: z.string().describe("The answer in a player's words."), ...adviceShape };

const reasonSchema = z.object({
  code: z.enum([
    "unreadable",
    "not-mounted",
    "below-game",
    "name",
    "disabled",
    "parked",
    "language",
    "copy-loaded",
    "shadowed",
    "dead-paths",
    "repairs-not-in-place",
    "repair-held-back",
    "needs-update",
  ]),
  message: z.string(),
  ...adviceShape,
  paths: strings.describe("The game paths concerned. Empty when it is about a whole archive."),
  by: z.string().optional().describe("The id of the mod, or the name of the layer, that is in the way."),
});
/** One thing that keeps a mod, or part of it, from working. */
export type Reason = z.infer<typeof reasonSchema>;

const modExplanationSchema = z.object({
  kind: z.literal("mod"),
  mod: modName.extend({ files: strings }),
  effect: z.enum(["none", "partial", "full"]).describe("How much of it the game loads. full: nothing is in the way."),
  reasons: z.array(reasonSchema).describe("The most basic first."),
  ...answerShape,
});
/** Whether a mod takes effect, and if not, why. */
export type ModExplanation = z.infer<typeof modExplanationSchema>;

const pathProviderSchema = z.object({
  kind: z
    .enum(["overlay", "layer", "loose", "mod", "game"])
    .describe("overlay: modmend's. layer: another tool's. loose: files outside any VPK in a mod folder."),
  name: z.string(),
  file: z.string().describe("Its archive or folder, relative to game/citadel. Empty for the game."),
  mod: z.string().optional().describe("The id of a mod."),
  state: z.enum(["wins", "hidden", "notLoaded"]),
  note: z.string().optional().describe("Why it is not loaded, or whose repair it is."),
});
/** One holder of a game path. */
export type PathProvider = z.infer<typeof pathProviderSchema>;

const pathExplanationSchema = z.object({
  kind: z.literal("path"),
  path: z.string().describe("The path as archives hold it."),
  providers: z.array(pathProviderSchema).describe("In the order in which the game looks, then those not loaded."),
  nearest: strings.describe("When nobody provides it, similar paths that somebody does."),
  ...answerShape,
});
/** Who provides a game path. */
export type PathExplanation = z.infer<typeof pathExplanationSchema>;

export const suspectSchema = modName.extend({
  file: z.string().describe("Its archive, relative to game/citadel."),
  reason: z.string(),
  certainty: z
    .enum(["likely", "possible"])
    .describe("likely: its files show the fault, or it supplies the file named."),
});
/** A mod that an error points to. */
export type Suspect = z.infer<typeof suspectSchema>;

const explainedErrorSchema = z.object({
  kind: z
    .enum([
      "missing-panel",
      "broken-layout",
      "unknown-panel-type",
      "missing-snippet",
      "script-error",
      "error-material",
      "error-texture",
      "missing-resource",
      "damaged-resource",
      "old-format",
      "stale-table",
      "bad-kv3-type",
      "camera-pivot",
      "graph-skeleton",
      "unknown-particle",
      "broken-particle",
      "particle-model",
      "missing-sound-event",
      "broken-sound",
      "damaged-archive",
      "missing-mod-write",
      "broken-gameinfo",
      "other",
    ])
    .describe("other: text that is no known error, but is fatal or names a file."),
  text: z.string().describe("The line itself. It is the game's or a mod's text: escape it wherever it is shown."),
  line: z.number(),
  path: z.string().optional().describe("The game path or archive that it names."),
  otherPath: z.string().optional().describe("The second file, for an error that names two."),
  detail: z.string().optional().describe("The panel id, table row, event, type number or reason that it gives."),
  fatal: z.boolean().optional().describe("True when the game exits after it."),
  message: z.string().describe("What it means here."),
  ...adviceShape,
  nextStep: z.string(),
  suspects: z.array(suspectSchema),
});
/** One error of the game, traced. */
export type ExplainedError = z.infer<typeof explainedErrorSchema>;

const logExplanationSchema = z.object({
  kind: z.literal("log"),
  log: z
    .object({
      file: z.string(),
      modified: z.string().describe("When it was last written, in ISO 8601."),
      ageSeconds: z.number(),
      partial: z.boolean().describe("Whether only its end was read, in which case lines count from there."),
      olderThanMods: z.boolean().describe("Whether the mods or repairs have changed since."),
    })
    .optional()
    .describe("Absent for pasted text."),
  errors: z.array(explainedErrorSchema),
  ...answerShape,
});
/** Which mods the errors in a log, or in pasted text, point to. */
export type LogExplanation = z.infer<typeof logExplanationSchema>;

const head = { schemaVersion, runtime, build, notes };
export const explainReportSchema = z.discriminatedUnion("kind", [
  modExplanationSchema.extend(head),
  pathExplanationSchema.extend(head),
  logExplanationSchema.extend(head),
]);
/** The answer of `explain`. Tell the three forms apart by `kind`. */
export type ExplainReport = z.infer<typeof explainReportSchema>;
