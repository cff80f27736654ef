import * as z from "zod";
import { choiceSchema, healthSchema } from "../health.js";
import { statusReportSchema } from "../reports.js";
import { bisectReportSchema, crashSchema } from "./crash.js";
import { build, modName, notes, runtime, schemaVersion, strings } from "./fields.js";

const modSchema = modName.extend({
  files: strings,
  enabled: z.boolean(),
  manager: z.string().optional(),
  choice: choiceSchema,
  ...healthSchema.pick({ status: true, summary: true, symptoms: true }).shape,
  repairs: z.array(z.object({ rule: z.string(), resource: z.string() })),
  problems: z.array(z.object({ rule: z.string(), code: z.string(), resource: z.string(), message: z.string() })),
});

const decisionSchema = z.object({
  key: z.string(),
  message: z.string(),
  option: z.string().describe("The option in force, or for an open question its default."),
  by: z.enum(["player", "modmend", "nobody"]).describe("nobody: the question is open."),
});

export const supportReportSchema = z.object({
  schemaVersion,
  runtime,
  version: z.string().optional().describe("That of the program that made it."),
  platform: z.string(),
  build,
  mount: statusReportSchema.shape.mount,
  mounts: strings.describe("The Game lines of gameinfo.gi, in order."),
  autoFix: z.boolean(),
  mods: z.array(modSchema).describe("The enabled ones in load order, then the rest."),
  decisions: z.array(decisionSchema),
  crash: crashSchema.nullable().describe("The last one, however long ago."),
  bisect: bisectReportSchema.pick({ state: true, trial: true, culprits: true, summary: true }),
  notes,
});
/** What someone who helps needs to know of an install. It holds no user name, account id or personal path. */
export type SupportReport = z.infer<typeof supportReportSchema>;
