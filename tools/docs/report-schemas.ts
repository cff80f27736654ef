import ts from "typescript";
import type { Entry } from "../pack/workspace.js";
import type { Generated } from "./generated-files.js";
import { schemaOfType } from "./type-schema.js";

const FOLDER = "docs/schemas/commands";

/** The toolkit type behind each command's `--json`, where `@modmend/plan` has no schema for it. */
const REPORTS: Readonly<Record<string, string>> = {
  catalog: "CatalogReport",
  diff: "DiffReport",
  dump: "Dump",
  explain: "ExplainReport",
  export: "ExportReport",
  extract: "ExtractReport",
  games: "GameListing",
  "history-export": "BaselineReport",
  "history-import": "HistoryImportReport",
  "history-list": "HistoryReport",
  launch: "LaunchResult",
  "mods-add": "AddReport",
  "mods-change": "LibraryReport",
  "mods-list": "LibraryListing",
  "mods-profile": "ProfileListing",
  "mods-remove": "RemoveReport",
  "mods-restore": "RestoreReport",
  "mods-verify": "VerifyReport",
  recover: "RecoverReport",
  rig: "RigReport",
  settings: "Settings",
  setup: "SetupReport",
  shortcuts: "ShortcutListing",
  uninstall: "UninstallReport",
};

/** The JSON Schemas that are read out of the toolkit's declarations. */
export function reportSchemas(entries: readonly Entry[]): Generated {
  const roots = entries.filter(({ specifier }) => specifier.startsWith("@modmend/toolkit")).map(({ types }) => types);
  const options = { module: ts.ModuleKind.Node16, target: ts.ScriptTarget.ES2023, strict: true, types: [] };
  const program = ts.createProgram(roots, options);
  const checker = program.getTypeChecker();
  const exports = roots.flatMap((root) => {
    const file = program.getSourceFile(root);
    const module = file && checker.getSymbolAtLocation(file);
    return module ? checker.getExportsOfModule(module) : [];
  });
  const files = Object.entries(REPORTS).map(([command, name]) => {
    const symbol = exports.find((it) => it.name === name);
    if (!symbol) throw new Error(`The toolkit exports no ${name}. Run "pnpm build".`);
    const schema = schemaOfType(checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol)), checker);
    return [`${FOLDER}/${command}.json`, `${JSON.stringify(schema, null, 2)}\n`];
  });
  return { files: Object.fromEntries(files), ownedFolder: FOLDER };
}
