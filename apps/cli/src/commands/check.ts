import type { PatchNews, StatusReport } from "@modmend/plan";
import { counted, inSentence, listed } from "@modmend/plan/internal";
import { unchangedCheck } from "@modmend/toolkit/launch";
import type { Command } from "commander";
import { installOptions, loadToolkit } from "../install-options.js";
import { renderCheck } from "../render/check.js";
import { bullets, paragraphs, renderNext, renderNotes } from "../render/notes.js";
import { table, wrap } from "../terminal/layout.js";
import { offerOnline } from "../terminal/offer-online.js";
import { plain } from "../terminal/plain-text.js";
import type { Style, Terminal } from "../terminal/terminal.js";

export function addCheckCommands(program: Command, terminal: Terminal): void {
  program
    .command("check")
    .description("show the status of installed mods; name some for their details")
    .argument("[mods...]", "ids, names or VPK paths")
    .action(async (mods: string[], _, command: Command) => {
      const options = installOptions(command, terminal);
      const known = mods.length === 0 ? unchangedCheck(options) : undefined;
      if (!known) await offerOnline(options, terminal);
      const report = known ?? (await (await loadToolkit()).check({ ...options, mods }));
      terminal.result(report, (it, style) => renderCheck(it, style, { detailed: mods.length > 0 }));
    });

  program
    .command("status")
    .description("verify the overlay, its receipt and its mount")
    .action(async (_, command: Command) => {
      terminal.result(await (await loadToolkit()).status(installOptions(command, terminal)), renderStatus);
    });
}

function renderStatus(report: StatusReport, style: Style): string {
  const rows = [
    ["Game", `${report.game} (build ${report.build ?? "unknown"})`],
    ["Profile", report.profile],
    ["Mount", report.mount],
    ["Overlay", counted(report.outputs.length, "repaired file")],
    ["Set to fixed", listed(report.fixedMods.map(({ name }) => inSentence(name))) || "no enabled mod"],
    ["Automatic fixing", report.autoFix ? "on" : "off"],
    ["Online history", report.onlineHistory ? "on" : "off"],
    ...(report.unanswered > 0 ? [["Open questions", String(report.unanswered)]] : []),
  ];
  return paragraphs(
    (report.mount === "first" ? style.colors.green : style.colors.bold)(report.summary),
    report.patch && renderPatch(report.patch, style),
    table(
      rows.map((row) => row.map(plain)),
      style.width,
    ),
    renderNotes(report.notes, style),
    renderNext(report.nextStep, style),
  );
}

function renderPatch({ summary, needsPlayer }: PatchNews, style: Style): string {
  const needs = needsPlayer.map(({ message }) => plain(message));
  return [wrap(plain(summary), style.width), bullets(needs, style)].filter(Boolean).join("\n");
}
