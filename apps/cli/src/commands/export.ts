import type { ExportOptions } from "@modmend/authoring/node/internal";
import type { ExportReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNotes, renderOnlineOffer } from "../render/notes.js";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { type AuthorFlags, asking, inputOptions, renderReview, withAuthorChoices } from "./diff-options.js";
import { renderFindings } from "./diff-output.js";

type Flags = AuthorFlags & Pick<ExportOptions, "out" | "source" | "force">;

const LISTED_REPAIRS = 20;

export function addExportCommand(program: Command, terminal: Terminal): void {
  withAuthorChoices(program.command("export"))
    .description("write a complete repaired copy of a mod, to publish")
    .option("--out <file>", "the VPK to write; its receipt goes beside it")
    .option("--source <dir>", "write the rebased XML, CSS, token files and text KV3 here")
    .option("--force", "replace files that are in the way, but never the input")
    .action(async (input: string, flags: Flags, command: Command) => {
      const { exportMod } = await loadToolkit();
      const options = { ...(await inputOptions(input, command, terminal)), ...flags };
      const report = await asking((answers) => exportMod({ ...options, ...answers }), flags, terminal);
      if (!report) return;
      terminal.result(report, report.outcome === "exported" ? renderExport : renderReview);
      if (report.outcome === "reviewRequired") terminal.exitCode = EXIT.reviewRequired;
    });
}

function renderExport(report: ExportReport, style: Style) {
  const { archive, source, repairs, findings, remaining, notes, build } = report;
  const list = (title: string, items: ExportReport["repairs"]) => {
    const lines = items.map(({ resource, message }) => plain(`${resource}: ${message}`));
    return items.length > 0 && `${title}\n${bullets(lines, style, LISTED_REPAIRS)}`;
  };
  const left = new Set(remaining.findings.map(({ rule, code, resource }) => `${rule} ${code} ${resource}`));
  const met = findings.filter(
    ({ rule, code, resource }) => !rule.startsWith("archive/") && !left.has(`${rule} ${code} ${resource}`),
  );
  const written = [
    archive && `Wrote ${plain(archive.file)}: ${counted(archive.entries, "file")}, ${counted(archive.size, "byte")}.`,
    archive && `Its receipt is ${plain(archive.receipt)}.`,
    source && `Wrote ${counted(source.files.length, "source file")} in ${plain(source.folder)}.`,
  ];
  return paragraphs(
    list(style.colors.bold("Repaired:"), repairs) || "Nothing needed repairing.",
    renderFindings("Found in the input:", met, style),
    list(style.colors.yellow("The export still needs:"), remaining.repairs),
    renderFindings("Problems left in the export:", remaining.findings, style),
    renderNotes(notes, style),
    renderOnlineOffer(report.baselines, style),
    written.filter(Boolean).join("\n"),
    wrap(
      `It is verified on the files of build ${plain(build ?? "unknown")}. Test it in the game before you publish it.`,
      style.width,
    ),
  );
}
