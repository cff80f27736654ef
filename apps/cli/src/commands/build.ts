import { readFileSync } from "node:fs";
import type { BuildOptions } from "@modmend/authoring/node/internal";
import type { BuildReport } from "@modmend/plan";
import type { SourceFault } from "@modmend/plan/internal";
import { counted, describeFault, listed } from "@modmend/plan/internal";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import { paragraphs, renderNext, renderNotes } from "../render/notes.js";
import { wrap } from "../terminal/layout.js";
import { plain, shellWord } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { asking, renderReview, withAnswers } from "./diff-options.js";

type Flags = Pick<BuildOptions, "out" | "install" | "force" | "base" | "choose" | "yes"> & {
  watch?: boolean;
  strict?: boolean;
  config?: string;
};

const LISTED_FAULTS = 50;

export function addBuildCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command("build")
    .description("compile a source folder to a mod, and validate it")
    .argument("<src>", "a folder with the game's own folders in it, such as scripts, panorama and sounds")
    .option("--out <file>", "the VPK to write; its receipt goes beside it")
    .option("--install", "put it in the library, in place of this folder's last build")
    .option("--watch", "install it again whenever the folder changes, until Ctrl+C")
    .option("--force", "replace a file at --out that is not an earlier build")
    .option("--strict", "exit 4 when there are warnings")
    .option("--config <file>", "a JSON file that ignores or regrades codes");
  withAnswers(command)
    .addHelpText("after", "\nExit codes: 0 built, 1 built with errors, 2 does not compile, 3 a question is open.")
    .action(async (source: string, { watch, strict, config, ...flags }: Flags) => {
      const [toolkit, { parseValidateConfig }, { renderVerdict }] = await Promise.all([
        loadToolkit(),
        import("@modmend/toolkit"),
        import("../render/validate.js"),
      ]);
      const codes = config === undefined ? undefined : parseValidateConfig(readFileSync(config), { file: config });
      const options = { ...installOptions(command, terminal), ...flags, source, config: codes };
      const render = (report: BuildReport, style: Style) => {
        if (report.outcome !== "built")
          return report.outcome === "failed" ? renderFaults(report, style) : renderReview(report, style);
        return paragraphs(
          report.verdict ? renderVerdict(report.verdict, style) : "",
          renderBuilt(report, Boolean(watch || flags.install), style),
        );
      };
      if (watch) {
        const stop = new AbortController();
        process.once("SIGINT", () => stop.abort());
        terminal.tell(`Watching ${source}. Press Ctrl+C to stop.`);
        const onBuild = (report: BuildReport) => terminal.result(report, (it, style) => `${render(it, style)}\n`);
        return toolkit.watch({ ...options, signal: stop.signal, onBuild, onError: (note) => terminal.tellNote(note) });
      }
      const report = await asking((answers) => toolkit.build({ ...options, ...answers }), flags, terminal);
      if (!report) return;
      terminal.result(report, render);
      terminal.exitCode = exitCodeOf(report, strict);
    });
}

function exitCodeOf({ outcome, verdict }: BuildReport, strict = false): number {
  if (outcome !== "built") return outcome === "failed" ? EXIT.couldNotRun : EXIT.reviewRequired;
  if (verdict?.outcome === "warnings") return strict ? EXIT.strictWarnings : EXIT.ran;
  return verdict?.outcome === "passed" ? EXIT.ran : EXIT.errorsFound;
}

export function renderFaults({ faults }: { faults: SourceFault[] }, { colors }: Style): string {
  const lines = faults.slice(0, LISTED_FAULTS).map((fault) => plain(describeFault(fault)));
  const more = faults.length > lines.length ? " --json lists them all." : "";
  return paragraphs(
    lines.join("\n"),
    colors.red(`${counted(faults.length, "source does", "sources do")} not compile, so nothing was written.${more}`),
  );
}

function renderBuilt(report: BuildReport, wasToInstall: boolean, style: Style): string {
  const { archive, files, leftOut, installed, verdict, notes } = report;
  const compiled = files.filter(({ sources }) => sources.length > 0).length;
  const contents = `${counted(files.length, "file")}, ${compiled} compiled from source`;
  const isStale = verdict?.findings.some(({ code }) => code === "repair-needed");
  const lines = [
    leftOut.length > 0 && `Left out, as no part of a mod: ${listed(leftOut, { most: 5 })}.`,
    archive && `Wrote ${archive.file}: ${contents}.`,
    installed && `Installed ${installed.name}: ${contents}. Test it in the game.`,
    wasToInstall && !installed && "It has errors, so it was not installed.",
  ];
  return paragraphs(
    renderNotes(notes, style),
    lines.flatMap((line) => (line ? wrap(plain(line), style.width) : [])).join("\n"),
    isStale &&
      renderNext(`Bring the source up to date: run "modmend rebase ${shellWord(verdict?.input ?? "", "SRC")}".`, style),
  );
}
