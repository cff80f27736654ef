import type { ExplainReport } from "@modmend/plan";
import type { ExplainedError, PathExplanation, Reason } from "@modmend/plan/internal";
import { table, truncate, wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import { bullets, paragraphs, renderNext, renderNotes } from "./notes.js";

const LISTED = { paths: 5, errors: 15 };
const STATES = { wins: "loaded", hidden: "hidden", notLoaded: "not loaded" } as const;

export function renderExplanation(report: ExplainReport, style: Style): string {
  // Each step is given once: the one to start with on the last line, and any other beside its first cause.
  const given = new Set([report.nextStep]);
  const stepBeside = (step: string | undefined) => {
    const isNew = !given.has(step);
    given.add(step);
    return isNew ? step : undefined;
  };
  const body =
    report.kind === "mod"
      ? report.reasons.map((reason) => renderReason(reason, stepBeside(reason.nextStep), style))
      : report.kind === "path"
        ? [renderProviders(report, style)]
        : renderErrors(report.errors, stepBeside, style);
  const repeated = report.kind === "mod" && report.reasons.some(({ code }) => code === "not-mounted");
  const notes = report.notes.filter(({ code }) => !(repeated && code === "mods-not-mounted"));
  return paragraphs(
    style.colors.bold(wrap(plain(report.summary), style.width)),
    ...body,
    renderNotes(notes, style),
    renderNext(report.nextStep, style),
  );
}

function renderReason({ message, paths }: Reason, step: string | undefined, style: Style): string {
  const unnamed = paths.filter((path) => !message.includes(path));
  const lines = [wrap(plain([message, step].filter(Boolean).join(" ")), style.width)];
  return [...lines, ...(unnamed.length > 0 ? [bullets(paths.map(plain), style, LISTED.paths)] : [])].join("\n");
}

function renderProviders({ providers, nearest }: PathExplanation, style: Style): string {
  if (providers.length === 0) return nearest.length > 0 ? `Similar paths:\n${bullets(nearest.map(plain), style)}` : "";
  const rows = providers.map(({ name, file, state, note }) => [
    truncate(plain(name), 40),
    state === "wins" ? style.colors.green(STATES[state]) : STATES[state],
    plain([file, note].filter(Boolean).join(": ")),
  ]);
  return table([["Provider", "Its copy", "Where"].map(style.colors.bold), ...rows], style.width);
}

function renderErrors(
  errors: readonly ExplainedError[],
  stepBeside: (step: string) => string | undefined,
  style: Style,
): string[] {
  const { colors, width } = style;
  const tracedFirst = errors.toSorted((a, b) => Math.sign(b.suspects.length) - Math.sign(a.suspects.length));
  const shown = tracedFirst.slice(0, LISTED.errors).map(({ line, text, message, nextStep, suspects }) => {
    const lines = [
      message,
      ...suspects.map(
        ({ name, file, reason, certainty }) =>
          `${certainty === "likely" ? "Likely" : "Possibly"} ${name} (${file}). ${reason}`,
      ),
      ...[stepBeside(nextStep) ?? []].flat(),
    ];
    const quoted = colors.dim(truncate(plain(`Line ${line}: ${text.slice(0, width)}`), width));
    return [quoted, ...lines.map((it) => wrap(plain(it), width, "    ", "  "))].join("\n");
  });
  const more = errors.length - shown.length;
  return more > 0 ? [...shown, `… and ${more} more; --json lists them all.`] : shown;
}
