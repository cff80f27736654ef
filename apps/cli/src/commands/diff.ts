import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { loadToolkit } from "../install-options.js";
import type { Terminal } from "../terminal/terminal.js";
import { type AuthorFlags, inputOptions, withAuthorChoices } from "./diff-options.js";
import { renderDiff } from "./diff-output.js";

const EXIT_CODES = { compared: EXIT.ran, reviewRequired: EXIT.reviewRequired, unreadable: EXIT.couldNotRun };

export function addDiffCommand(program: Command, terminal: Terminal): void {
  withAuthorChoices(program.command("diff"))
    .description("list a mod's real edits to tables, text, layouts and styles")
    .option("--all", "print every edit, however many there are")
    .action(async (input: string, { all, ...flags }: AuthorFlags & { all?: boolean }, command: Command) => {
      const { diffFile } = await loadToolkit();
      const report = await diffFile({ ...(await inputOptions(input, command, terminal)), ...flags });
      terminal.result(report, (it, style) => renderDiff(it, all === true, style));
      terminal.exitCode = EXIT_CODES[report.outcome];
    });
}
