import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { plain, shellWord } from "../terminal/plain-text.js";
import type { Terminal } from "../terminal/terminal.js";

const DEFAULT_FILE = "deadlock.baseline";

/** Adds `export` to the `history` group. */
export function addHistoryExport(history: Command, terminal: Terminal): void {
  history
    .command("export")
    .description("write a baseline file of the installed game, for validate --baseline")
    .argument("[file]", `the file to write (default: ${DEFAULT_FILE})`)
    .option("--out <file>", "the same, as an option")
    .action(async (file: string | undefined, flags: { out?: string }, command: Command) => {
      const out = flags.out ?? file ?? DEFAULT_FILE;
      const report = await (await loadToolkit()).exportBaseline({ ...installOptions(command, terminal), out });
      terminal.result(report, ({ build, paths, size }) =>
        [
          `Wrote ${plain(out)}: build ${plain(build ?? "unknown")}, ${counted(paths, "path")}, ${counted(size, "byte")}.`,
          `Use it with: modmend validate INPUT --baseline ${shellWord(out, "FILE")}`,
        ].join("\n"),
      );
    });
}
