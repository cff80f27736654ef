import * as z from "zod";
import { bisectReportSchema } from "./commands/crash.js";
import { diffReportSchema, exportReportSchema } from "./commands/diff.js";
import { explainReportSchema } from "./commands/explain.js";
import { schemaVersion } from "./commands/fields.js";
import { catalogReportSchema, dumpSchema, extractReportSchema } from "./commands/game-files.js";
import { baselineReportSchema, historyImportReportSchema, historyReportSchema } from "./commands/history.js";
import {
  addReportSchema,
  libraryListingSchema,
  libraryReportSchema,
  profileListingSchema,
  removeReportSchema,
  restoreReportSchema,
  verifyReportSchema,
} from "./commands/library.js";
import { rigReportSchema } from "./commands/rig.js";
import {
  gameListingSchema,
  launchResultSchema,
  recoverReportSchema,
  settingsSchema,
  setupReportSchema,
  shortcutListingSchema,
  uninstallReportSchema,
} from "./commands/setup.js";
import { buildReportSchema, changesReportSchema, rebaseReportSchema, unpackReportSchema } from "./commands/source.js";
import { supportReportSchema } from "./commands/support.js";
import { noteSchema } from "./note.js";
import { planSchema, receiptSchema } from "./plan.js";
import { checkReportSchema, fixReportSchema, statusReportSchema } from "./reports.js";
import { validateConfigSchema, validateReportSchema } from "./validation.js";

const demoReportSchema = z.object({
  schemaVersion,
  kept: z.object({ game: z.string(), state: z.string() }).nullable().describe("Where the sample game was left."),
  before: checkReportSchema,
  fix: fixReportSchema,
  after: checkReportSchema,
});
/** The result of `demo`. */
export type DemoReport = z.infer<typeof demoReportSchema>;

/** The schema of each document, by name: what each command prints under `--json`, and the files that go with them. */
export const documentSchemas = {
  plan: planSchema,
  receipt: receiptSchema,
  check: checkReportSchema,
  fix: fixReportSchema,
  status: statusReportSchema,
  validate: validateReportSchema,
  "validate-config": validateConfigSchema,
  bisect: bisectReportSchema,
  build: buildReportSchema,
  catalog: catalogReportSchema,
  changes: changesReportSchema,
  demo: demoReportSchema,
  diff: diffReportSchema,
  dump: dumpSchema,
  error: z.object({ schemaVersion, error: noteSchema }),
  explain: explainReportSchema,
  export: exportReportSchema,
  extract: extractReportSchema,
  games: gameListingSchema,
  "history-export": baselineReportSchema,
  "history-import": historyImportReportSchema,
  "history-list": historyReportSchema,
  launch: launchResultSchema,
  "mods-add": addReportSchema,
  "mods-change": libraryReportSchema,
  "mods-list": libraryListingSchema,
  "mods-profile": profileListingSchema,
  "mods-remove": removeReportSchema,
  "mods-restore": restoreReportSchema,
  "mods-verify": verifyReportSchema,
  rebase: rebaseReportSchema,
  recover: recoverReportSchema,
  report: supportReportSchema,
  rig: rigReportSchema,
  settings: settingsSchema,
  setup: setupReportSchema,
  shortcuts: shortcutListingSchema,
  uninstall: uninstallReportSchema,
  unpack: unpackReportSchema,
};

/** The JSON Schema of each document, by name. Later releases may add fields, so unknown ones are allowed. */
export function jsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(documentSchemas).map(([name, schema]) => [name, z.toJSONSchema(schema, { io: "input" })]),
  );
}
