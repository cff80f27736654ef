import { resolve } from "node:path";
import { writeAtomically } from "@modmend/binary/node";
import type { SupportReport } from "@modmend/plan";
import { STATUS_LABELS } from "@modmend/plan";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { installOptions, loadToolkit } from "../install-options.js";
import { paragraphs } from "../render/notes.js";
import { plain } from "../terminal/plain-text.js";
import type { Terminal } from "../terminal/terminal.js";

const DECIDED_BY = { player: "answered", modmend: "decided", nobody: "open, default" } as const;

export function addReportCommand(program: Command, terminal: Terminal): void {
  program
    .command("report")
    .description("make one support report, with no user name, account id or personal path in it")
    .option("--out <file>", "write it to a file: as JSON with --json or a .json name, and otherwise as text")
    .action(async ({ out }: { out?: string }, command: Command) => {
      const options = { ...installOptions(command, terminal), version: manifest.version };
      const report = await (await loadToolkit()).report(options);
      if (out === undefined) return terminal.result(report, renderReport);
      const asJson = terminal.json || /\.json$/i.test(out);
      writeAtomically(resolve(out), `${asJson ? JSON.stringify(report, null, 2) : renderReport(report)}\n`, {
        createFolder: true,
      });
      terminal.result(report, () => `Wrote ${plain(out)}. It has no user name, account id or personal path.`);
    });
}

/** Plain lines with no colour and no wrapping, to be pasted anywhere. */
function renderReport(report: SupportReport): string {
  const { crash, bisect } = report;
  const section = (title: string, lines: (string | false | undefined)[]) => {
    const shown = lines.flatMap((line) => (line ? `  ${plain(line)}` : []));
    return [title, ...(shown.length > 0 ? shown : ["  None."])].join("\n");
  };
  const mods = report.mods.flatMap((mod) => [
    `${mod.name} [${mod.id}]: ${mod.status ? STATUS_LABELS[mod.status] : "Cannot be read"}`,
    `  ${[mod.enabled ? "on" : "off", `choice: ${mod.choice}`, mod.manager, ...mod.files].filter(Boolean).join(", ")}`,
    `  ${mod.summary}`,
    ...mod.repairs.map(({ rule, resource }) => `  repair: ${resource} [${rule}]`),
    ...mod.problems.map(({ rule, code, resource, message }) => `  problem: ${resource} [${rule}: ${code}] ${message}`),
  ]);
  return paragraphs(
    section(`modmend ${report.version} on ${report.platform}`, [
      `Build: ${report.build ?? "unknown"}`,
      `Mount: ${report.mount}`,
      `Game lines: ${report.mounts.join(", ")}`,
      `Automatic fixing: ${report.autoFix ? "on" : "off"}`,
      bisect.state !== "idle" && `Search: ${bisect.summary}`,
    ]),
    section(
      "Last crash",
      crash
        ? [
            [crash.time, crash.dump, crash.exitCode !== undefined && `exit code ${crash.exitCode}`]
              .filter(Boolean)
              .join(", "),
            crash.text,
            crash.summary,
            ...crash.suspects.map(({ name, reason }) => `${name}: ${reason}`),
          ]
        : [],
    ),
    section("Mods, in load order", mods),
    section(
      "Decisions",
      report.decisions.map(({ message, option, by }) => `${message} (${DECIDED_BY[by]}: ${option})`),
    ),
    section(
      "Notes",
      report.notes.map(({ message }) => message),
    ),
  );
}
