import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { ModVerdict, ValidateReport } from "@modmend/plan";
import { htmlReport, ModmendError, sarifReport } from "@modmend/toolkit";
import { describeVerdict } from "@modmend/validate/internal";
import picocolors from "picocolors";
import manifest from "../../package.json" with { type: "json" };
import { renderTotals, renderVerdict } from "../render/validate.js";
import { plain, plainLines } from "../terminal/plain-text.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Format } from "./validate-formats.js";

const FORMAT_BY_EXTENSION: Readonly<Record<string, Format>> = {
  ".txt": "text",
  ".json": "json",
  ".ndjson": "ndjson",
  ".jsonl": "ndjson",
  ".sarif": "sarif",
  ".html": "html",
};
const FILE_STYLE = { colors: picocolors.createColors(false), width: 120 };

const jsonLine = (verdict: ModVerdict) => plainLines(JSON.stringify({ schemaVersion: 1, ...verdict }));
const jsonDocument = (document: object) => plainLines(JSON.stringify(document, null, 2));

const DOCUMENTS: Record<Format, (report: ValidateReport) => string> = {
  text: (report) =>
    [...report.mods.map((mod) => renderVerdict(mod, FILE_STYLE)), renderTotals(report, FILE_STYLE)].join("\n\n"),
  json: jsonDocument,
  ndjson: (report) => report.mods.map(jsonLine).join("\n"),
  sarif: (report) => jsonDocument(sarifReport(report, { version: manifest.version })),
  html: (report) => htmlReport(report).trimEnd(),
};

/** Sends verdicts out as they come, and the whole report at the end. Bad flags are refused before any work. */
export function reportOutput(terminal: Terminal, { format, out }: { format?: Format; out?: string }) {
  if (terminal.json && out === undefined && format !== undefined && !["json", "sarif"].includes(format)) {
    throw new ModmendError("usage", `--json and --format ${format} both want standard output. Add --out FILE.`);
  }
  const file = out === undefined ? undefined : { path: out, format: formatOfFile(out, format) };
  const printed = (file ? undefined : format) ?? (terminal.json ? "json" : "text");
  return {
    verdict(verdict: ModVerdict) {
      if (printed === "text") return terminal.print(`${renderVerdict(verdict, terminal)}\n`);
      if (printed === "ndjson") return terminal.print(jsonLine(verdict));
      const { title, outcome } = describeVerdict(verdict);
      terminal.tell(plain(verdict.error ?? `${title}: ${outcome}`));
    },
    finish(report: ValidateReport) {
      if (file) {
        mkdirSync(dirname(file.path), { recursive: true });
        writeFileSync(file.path, `${DOCUMENTS[file.format](report)}\n`);
      }
      if (printed === "text") terminal.print(renderTotals(report, terminal));
      else if (printed !== "ndjson") terminal.print(DOCUMENTS[printed](report));
      if (file) terminal.tell(`The report is in ${plain(file.path)}.`);
    },
  };
}

function formatOfFile(path: string, format: Format | undefined): Format {
  if (/\.(vpk|zip|7z|rar|gi|v[a-z0-9]+_c)$/i.test(path)) {
    throw new ModmendError(
      "usage",
      `--out ${path} would put a report in place of a mod or game file. Choose another name.`,
    );
  }
  const chosen = format ?? FORMAT_BY_EXTENSION[extname(path).toLowerCase()];
  if (chosen) return chosen;
  const known = Object.keys(FORMAT_BY_EXTENSION).join(", ");
  throw new ModmendError("usage", `The name ${path} says no format. End it with one of ${known}, or add --format.`);
}
