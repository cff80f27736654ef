import type { Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import { renderHistory, renderImport } from "./history-output.js";
import { addHistoryExport } from "./validate-baseline.js";

export function addHistoryCommands(program: Command, terminal: Terminal): void {
  const history = program.command("history").description("list, import or export what is known of the game's builds");
  history
    .command("list")
    .description("list the builds on record")
    .argument("[filter]", "only game paths that hold this text, each with its builds")
    .action(async (filter: string | undefined, _, command: Command) => {
      const report = await (await loadToolkit()).listHistory({ ...installOptions(command, terminal), filter });
      terminal.result(report, (it, style) => renderHistory(it, filter !== undefined, style));
    });
  history
    .command("import")
    .description("add old builds, so that mods made on them are matched exactly")
    .argument("<path>", "another install, a folder of builds, or a local clone of GameTracking-Deadlock")
    .option("--only <text>", "only game paths that hold this text, such as abilities.vdata")
    .action(async (path: string, { only }: { only?: string }, command: Command) => {
      const { importHistory } = await loadToolkit();
      terminal.result(await importHistory({ ...installOptions(command, terminal), path, filter: only }), renderImport);
    });
  addHistoryExport(history, terminal);
}
