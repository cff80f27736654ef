import type { RebaseOptions } from "@modmend/authoring/node/internal";
import type { RebaseReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { EXIT } from "../exit-codes.js";
import { installOptions, loadToolkit } from "../install-options.js";
import { bullets, paragraphs, renderNotes, renderOnlineOffer } from "../render/notes.js";
import { wrap } from "../terminal/layout.js";
import { plain, plainLines } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";
import { renderFaults } from "./build.js";
import { asking, renderReview, withAnswers } from "./diff-options.js";

type Flags = Pick<RebaseOptions, "dryRun" | "base" | "choose" | "yes">;

const EXIT_CODES = {
  rebased: EXIT.ran,
  upToDate: EXIT.ran,
  reviewRequired: EXIT.reviewRequired,
  failed: EXIT.couldNotRun,
};
const RENDERERS = { rebased: renderRebase, upToDate: renderRebase, reviewRequired: renderReview, failed: renderFaults };

export function addRebaseCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command("rebase")
    .description("carry the game's changes into a source folder's own files, and show the diff")
    .argument("<src>", "a source folder, as build takes it")
    .option("--dry-run", "show the diff, and change nothing");
  withAnswers(command).action(async (source: string, flags: Flags) => {
    const { rebase } = await loadToolkit();
    const options = { ...installOptions(command, terminal), ...flags, source };
    const report = await asking((answers) => rebase({ ...options, ...answers }), flags, terminal);
    if (!report) return;
    terminal.result(report, RENDERERS[report.outcome]);
    terminal.exitCode = EXIT_CODES[report.outcome];
  });
}

function renderRebase(
  { files, dryRun, build, repairs, findings, baselines, notes }: RebaseReport,
  style: Style,
): string {
  const { colors, width } = style;
  const paints: Record<string, (line: string) => string> = { "+": colors.green, "-": colors.red, "@": colors.cyan };
  const paint = (line: string) => paints[line.charAt(0)]?.(line) ?? line;
  const list = (title: string, items: readonly { resource: string; message: string }[]) =>
    items.length > 0 &&
    `${title}\n${bullets(
      items.map(({ resource, message }) => plain(`${resource}: ${message}`)),
      style,
    )}`;
  const sum = (key: "added" | "removed") => files.reduce((total, file) => total + file[key], 0);
  const size = `${counted(files.length, "file")} (${counted(sum("added"), "line")} added, ${sum("removed")} removed)`;
  const game = `build ${plain(build ?? "unknown")}`;
  const outcome = dryRun
    ? `Rebasing on ${game} would change ${size}. Nothing was written.`
    : `Rebased ${size} on ${game}.`;
  return paragraphs(
    files
      .map(({ diff }) => plainLines(diff).split("\n").map(paint).join("\n"))
      .join("")
      .slice(0, -1),
    list(colors.bold("Carried over:"), repairs),
    list(colors.yellow("Look at these yourself:"), findings),
    renderNotes(notes, style),
    renderOnlineOffer(baselines, style),
    wrap(files.length > 0 ? outcome : `There is nothing to carry over from ${game}. No file was changed.`, width),
  );
}
