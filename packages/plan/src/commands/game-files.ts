import * as z from "zod";
import { build, schemaVersion, strings } from "./fields.js";

const gapsShape = {
  missing: z
    .array(z.object({ path: z.string(), neededBy: z.string().nullable() }))
    .describe("The files that are named and absent, each with the first file that names it."),
  unreadable: z
    .array(z.object({ path: z.string(), reason: z.string() }))
    .describe("The files whose own dependencies could not be read, so that more may be needed."),
};

const catalogHeroSchema = z.object({
  id: z.string().describe("The row, such as hero_inferno."),
  name: z.string().nullable().describe("The English name that players see."),
  released: z.boolean().describe("False for a disabled or unfinished hero, which often borrows another's model."),
  model: z.string().describe("The game path of the model that it plays as."),
  models: strings.describe("Every model that its row names, that one first."),
  skeletons: strings,
  graphs: strings,
  clips: strings,
  materials: strings,
  textures: strings,
  other: strings.describe("Meshes, physics, particles and whatever else."),
  ...gapsShape,
});
/** A hero with the game paths of what its models use, directly or not. */
export type CatalogHero = z.infer<typeof catalogHeroSchema>;

const catalogRowSchema = z.object({
  table: z.string(),
  id: z.string().describe("The row, such as upgrade_toxic_bullets."),
  name: z.string().nullable().describe("The English name that players see."),
  text: z.array(z.object({ file: z.string(), token: z.string(), value: z.string() })),
  icons: strings,
  sounds: z.array(z.object({ event: z.string(), file: z.string().nullable(), sounds: strings })),
  particles: strings,
  models: strings,
});
/** A hero, ability, item or unit, with the text and the files that its row names. */
export type CatalogRow = z.infer<typeof catalogRowSchema>;

export const catalogReportSchema = z.object({
  schemaVersion,
  build,
  query: z.string().nullable(),
  heroes: z
    .array(catalogHeroSchema)
    .describe("Those that the query names, or else those that use a path that it fits."),
  rows: z.array(catalogRowSchema).describe("With a query, the rows whose id and name it fits, an exact name first."),
  paths: strings.describe("With a query, every game path that it fits."),
  kinds: z.record(z.string(), z.number()).describe("How many files the game has, by extension."),
});
/** The result of `catalog`. */
export type CatalogReport = z.infer<typeof catalogReportSchema>;

export const extractReportSchema = z.object({
  schemaVersion,
  runtimeReady: z.literal(false).describe("Copies of the game's files are material to work from, and no mod."),
  build,
  selection: strings.describe("The game paths that were asked for."),
  complete: z.boolean().describe("Whether nothing is missing, unreadable or refused."),
  files: z
    .array(z.object({ path: z.string(), size: z.number(), sha256: z.string(), reused: z.boolean() }))
    .describe("The files that are in the folder now. reused: it was there already, with equal content."),
  ...gapsShape,
  refused: z
    .array(z.object({ path: z.string(), state: z.enum(["different", "unsafe", "damaged"]), reason: z.string() }))
    .describe("The files not written. different: another file is there. unsafe: its path cannot be trusted."),
  out: z.string().describe("The real path of the folder."),
  report: z.string().nullable().describe("The stored copy of this report, or null when its name is taken."),
});
/** The result of `extract`. */
export type ExtractReport = z.infer<typeof extractReportSchema>;

const dumpedBlockSchema = z.object({
  index: z.number(),
  kind: z.string(),
  size: z.number(),
  text: z.string().optional().describe("A KV3 block as text KV3, or the reference list with one name a line."),
  error: z.string().optional().describe("Why the block could not be decoded."),
});
/** One block of a resource. */
export type DumpedBlock = z.infer<typeof dumpedBlockSchema>;

export const dumpSchema = z.discriminatedUnion("kind", [
  z.object({
    schemaVersion,
    kind: z.literal("vpk"),
    version: z.number(),
    entries: z.array(z.object({ path: z.string(), size: z.number(), crc: z.string() })),
  }),
  z.object({
    schemaVersion,
    kind: z.literal("resource"),
    version: z.number(),
    summary: z.string().optional().describe("What a sound, texture or particle system is, or why that cannot be told."),
    blocks: z.array(dumpedBlockSchema),
  }),
  z.object({ schemaVersion, kind: z.literal("kv3"), text: z.string() }),
]);
/** What a file holds. */
export type Dump = z.infer<typeof dumpSchema>;
