import * as z from "zod";
import { noteSchema } from "../note.js";
import { notes, schemaVersion, strings } from "./fields.js";

export const downloadFormSchema = z.enum(["vpk", "zip", "7z", "rar", "folder", "file"]);
/** What an input is, told by its content. */
export type DownloadForm = z.infer<typeof downloadFormSchema>;

export const otherFileSchema = z.object({
  path: z.string(),
  size: z.number(),
  kind: z.enum(["executable", "gameinfo", "font", "other"]).describe("An executable is only ever named, never run."),
});
/** A file in a download that is no part of a mod. */
export type OtherFile = z.infer<typeof otherFileSchema>;

const damagedVariantSchema = z.object({ label: z.string(), path: z.string(), error: noteSchema });
/** A part of a download that could not be opened. */
export type DamagedVariant = z.infer<typeof damagedVariantSchema>;

export const downloadSummarySchema = z.object({
  schemaVersion,
  name: z.string().describe("The name that the mod gets unless another is given."),
  form: downloadFormSchema,
  needsChoice: z.boolean().describe("Whether the player must choose among the variants. Otherwise all go together."),
  variants: z.array(
    z.object({
      label: z.string().describe("What to choose it by."),
      path: z.string().describe("Where it is in the download."),
      fileCount: z.number(),
      size: z.number().describe("The bytes of its files."),
      alternatives: strings.describe("The labels of the variants that replace some of the same files."),
    }),
  ),
  damaged: z.array(damagedVariantSchema),
  otherFiles: z.array(otherFileSchema).describe("Never installed, and never run."),
  notes,
});
/** What a download holds. */
export type DownloadSummary = z.infer<typeof downloadSummarySchema>;
