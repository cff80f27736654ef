import * as z from "zod";
import { downloadSummarySchema } from "./download.js";
import { modName, notes, schemaVersion, strings } from "./fields.js";

const libraryEntrySchema = modName.extend({
  owner: z
    .enum(["library", "player", "manager"])
    .describe("library: modmend added it. player: it was put there by hand. manager: modmend never moves it."),
  manager: z.string().optional().describe("The other manager's name."),
  enabled: z.boolean(),
  notLoaded: z.string().optional().describe("Why the game does not load it."),
  files: strings.describe("Its VPKs, relative to game/citadel."),
  missing: strings.describe("The VPKs that are recorded for it and are not there."),
  source: z.string().optional().describe("The download that it was added from."),
  variants: strings.optional().describe("The variants that were taken from that download."),
});
/** One mod of the active profile. */
export type LibraryEntry = z.infer<typeof libraryEntrySchema>;

export const libraryListingSchema = z.object({
  schemaVersion,
  profile: z.string(),
  mods: z.array(libraryEntrySchema).describe("The enabled ones in load order, where the first wins, then the rest."),
  removed: z
    .array(modName.extend({ folder: z.string() }))
    .optional()
    .describe("In a listing, the mods that were set aside and can be restored, the latest first."),
  notes,
});
/** The mods of the active profile. */
export type LibraryListing = z.infer<typeof libraryListingSchema>;

export const libraryReportSchema = libraryListingSchema.extend({
  outcome: z.enum(["changed", "unchanged"]),
  affected: z.array(modName).describe("The mods that it was about."),
});
/** What a change to the library did, with the mods as they are afterwards. */
export type LibraryReport<Outcome extends string = "changed" | "unchanged"> = Omit<
  z.infer<typeof libraryReportSchema>,
  "outcome"
> & { outcome: Outcome };

export const addReportSchema = libraryReportSchema.extend({
  outcome: z
    .enum(["added", "adopted", "replaced", "choiceRequired"])
    .describe("adopted: its files were there already. choiceRequired: nothing was changed."),
  download: downloadSummarySchema,
});
/** The result of adding a mod. */
export type AddReport = z.infer<typeof addReportSchema>;

export const removeReportSchema = libraryReportSchema.extend({
  outcome: z.enum(["removed", "reviewRequired"]),
  fingerprint: z.string().describe("Identifies this review."),
  deletes: strings.describe("The files that are, or would be, deleted, relative to game/citadel."),
  setsAside: strings.describe("The files that modmend did not put there, and moves to addons/.modmend-removed."),
  keeps: z
    .array(z.object({ path: z.string(), reason: z.enum(["changed", "unreadable", "managed", "needed"]) }))
    .describe("The files that stay. needed: a file that stays needs it."),
});
/** The result of removing a mod. */
export type RemoveReport = z.infer<typeof removeReportSchema>;

export const restoreReportSchema = libraryReportSchema.extend({
  outcome: z.enum(["restored", "putBack", "unchanged"]).describe("putBack: it had been set aside by a removal."),
  kept: strings.describe("Where the files that were replaced are now, relative to game/citadel."),
});
/** The result of restoring a mod. */
export type RestoreReport = z.infer<typeof restoreReportSchema>;

const fileCheckSchema = z.object({
  path: z.string().describe("Relative to game/citadel."),
  state: z
    .enum(["intact", "changed", "missing", "unreadable", "managed"])
    .describe("managed: another manager has taken the file over."),
});
/** One installed file, compared with the size and SHA-256 that were recorded for it. */
export type FileCheck = z.infer<typeof fileCheckSchema>;

export const verifyReportSchema = z.object({
  schemaVersion,
  intact: z.boolean().describe("Whether every file is as it was installed."),
  mods: z.array(modName.extend({ intact: z.boolean(), files: z.array(fileCheckSchema) })),
  notes,
});
/** The result of verifying the library. */
export type VerifyReport = z.infer<typeof verifyReportSchema>;

const profileEntrySchema = z.object({
  key: z.string(),
  name: z.string(),
  active: z.boolean(),
  deletable: z.boolean().describe("Whether modmend made it, and no other manager has mods in it."),
  modCount: z.number(),
  manager: z.string().optional().describe("The other manager that has mods in it."),
});
/** A set of mods that is mounted together, with fix choices of its own. */
export type ProfileEntry = z.infer<typeof profileEntrySchema>;

export const profileListingSchema = z.object({
  schemaVersion,
  profiles: z.array(profileEntrySchema).describe("The default one first."),
});
/** Every profile. */
export type ProfileListing = z.infer<typeof profileListingSchema>;
