import * as z from "zod";
import { build, notes, schemaVersion, strings } from "./fields.js";

const version = z.object({ build: z.string(), source: z.enum(["bundled", "observed", "imported", "online"]) });

export const historyReportSchema = z.object({
  schemaVersion,
  build,
  builds: z
    .object({ bundled: strings, observed: strings, imported: strings, online: strings })
    .describe("The builds that a version was first recorded in, oldest first, by where the record is from."),
  resources: z.array(
    z.object({
      resource: z.string(),
      versions: z.array(version).readonly().describe("Oldest first. Content that two sources have is listed for each."),
    }),
  ),
  notes,
});
/** The versions of the game's files that are known. */
export type HistoryReport = z.infer<typeof historyReportSchema>;

export const historyImportReportSchema = z.object({
  schemaVersion,
  source: z.string().describe("The path that was read."),
  resources: strings.describe("The resources that gained a version."),
  versions: z.number().describe("How many versions they gained in all."),
  unreadable: z.array(z.object({ file: z.string(), reason: z.string() })).describe("The rest are recorded anyway."),
  notes,
});
/** What an import added. */
export type HistoryImportReport = z.infer<typeof historyImportReportSchema>;

export const baselineReportSchema = z.object({
  schemaVersion,
  file: z.string(),
  build,
  paths: z.number().describe("How many of the game's paths it lists."),
  size: z.number(),
  sha256: z.string(),
});
/** The baseline file that was written. */
export type BaselineReport = z.infer<typeof baselineReportSchema>;
