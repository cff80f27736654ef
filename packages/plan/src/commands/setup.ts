import * as z from "zod";
import { patchNewsSchema } from "../patch.js";
import { crashSchema } from "./crash.js";
import { build, notes, schemaVersion } from "./fields.js";

export const launchResultSchema = z.object({
  schemaVersion,
  outcome: z
    .enum(["unchanged", "updated", "failed", "cancelled"])
    .describe(
      "failed: a note says why, and what the game gets. cancelled: the player closed the review, or stopped it.",
    ),
  unanswered: z.number().describe("How many questions are kept for later."),
  notes,
  started: z.boolean().describe("False only when the player cancelled."),
  patch: patchNewsSchema.optional().describe("Present at the first launch after an update of the game."),
  exitCode: z.number().nullable().describe("The command's own, or null when Steam started the game or nothing did."),
  crash: crashSchema.optional().describe("Present when the command crashed."),
});
/** How a launch went. */
export type LaunchResult = z.infer<typeof launchResultSchema>;

export const setupReportSchema = z.object({
  schemaVersion,
  launchOptions: z.string().describe("The line to paste into the game's launch options, in place of what is there."),
  existing: z.string().nullable().describe("The launch options that it keeps, or null when they could not be read."),
  alreadySet: z.boolean().describe("Whether Steam has that very line already."),
  launcher: z.string().describe("The stable copy of the launcher."),
  notes,
});
/** The result of `setup`. */
export type SetupReport = z.infer<typeof setupReportSchema>;

const shortcutKindSchema = z
  .enum(["desktop", "steam"])
  .describe("desktop: on the desktop and, on Linux, in the menu. steam: among an account's non-Steam games.");
/** Where a shortcut is. */
export type ShortcutKind = z.infer<typeof shortcutKindSchema>;

export const shortcutListingSchema = z.object({
  schemaVersion,
  shortcuts: z
    .array(z.object({ kind: shortcutKindSchema, path: z.string(), account: z.string().optional() }))
    .describe("For Steam, path is the account's config folder."),
  notes,
});
/** Our shortcuts, as they are now. */
export type ShortcutListing = z.infer<typeof shortcutListingSchema>;

export const gameListingSchema = z.object({
  schemaVersion,
  games: z
    .array(z.object({ path: z.string(), build, source: z.enum(["remembered", "steam"]), selected: z.boolean() }))
    .describe("selected marks the one that is used when no game is named."),
  problems: notes.describe("Places that may hold the game and could not be used."),
});
/** The installs on this computer. */
export type GameListing = z.infer<typeof gameListingSchema>;

export const settingsSchema = z.object({
  schemaVersion,
  autoFix: z.boolean().describe("Whether a launch fixes mods without asking. It is on unless turned off."),
  onlineHistory: z.boolean().describe("Whether old game files are looked up on GitHub. It is off unless turned on."),
});
/** The player's settings for one install. */
export type Settings = z.infer<typeof settingsSchema>;

const recoverySchema = z.object({
  file: z.string(),
  setAside: z.string().describe("Where its content is now. Nothing is deleted."),
  restored: z.boolean().describe("Whether the copy from before its last change took its place."),
});
/** What `recover` did about a file that could not be opened. */
export type Recovery = z.infer<typeof recoverySchema>;

export const recoverReportSchema = z.object({
  schemaVersion,
  recovered: z.array(recoverySchema).describe("Empty when every file could be read."),
  notes,
});
/** The result of `recover`. */
export type RecoverReport = z.infer<typeof recoverReportSchema>;

export const uninstallReportSchema = z.object({
  schemaVersion,
  removed: z.boolean().describe("Whether there was anything of modmend's in the game folder."),
  state: z.string().describe("The folder that still holds choices, history and the launcher."),
  notes,
});
/** The result of `uninstall`. */
export type UninstallReport = z.infer<typeof uninstallReportSchema>;
