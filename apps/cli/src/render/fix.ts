import type { FixReport } from "@modmend/plan";
import { counted, findingsForPlayer, formatNumber, listed } from "@modmend/plan/internal";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import { byFile } from "./by-file.js";
import { bullets, paragraphs, renderNext, renderNotes } from "./notes.js";

type Question = FixReport["review"][number];

const LISTED = { questions: 12, repairs: 6, items: 3 };

/** `selection` is what the next command should name: the mods that this one did. */
export function renderFix(report: FixReport, style: Style, selection = "--all"): string {
  const { outcome, review, outputs, notes } = report;
  const held = [...new Set(report.blocked.map(({ message }) => plain(message)))];
  const rest = paragraphs(
    held.length > 0 && `${style.colors.yellow("Held back:")}\n${bullets(held, style, LISTED.repairs)}`,
    outcome === "ready" || outcome === "reviewRequired"
      ? renderProblems(report, style)
      : namesWithProblems(report, style),
    renderNotes(notes, style),
  );
  if (notes.some(({ code }) => code === "no-mod-chosen")) return rest;
  if (outcome === "nothingToFix")
    return paragraphs(held.length > 0 ? "Nothing could be repaired." : "Nothing needs repairing.", rest);
  if (outcome === "reviewRequired") {
    const step = `Run "modmend fix ${selection} --yes" to accept the defaults, or add --choose KEY=OPTION for each other answer.`;
    return paragraphs(
      `${counted(review.length, "question needs", "questions need")} your answer. The game folder is untouched.`,
      ...review.slice(0, LISTED.questions).map((question, index) => renderQuestion(question, index, style)),
      review.length > LISTED.questions && `… and ${review.length - LISTED.questions} more; --json lists them all.`,
      rest,
      renderNext(step, style),
    );
  }
  const files = counted(outputs.length, "repaired file");
  const ending =
    outcome === "ready"
      ? renderNext(`Run "modmend fix ${selection}" to mount ${files}. No question is open.`, style)
      : `Mounted ${files} above your mods. Repairs are verified on files, not tested in the game.`;
  return paragraphs(renderRepairs(report, style), rest, ending);
}

type Findings = Pick<FixReport, "mods" | "findings">;

function troubledMods({ mods, findings }: Findings) {
  const left = findingsForPlayer(findings).filter(({ impact }) => impact !== "none");
  return mods
    .map(({ id, name }) => ({ name: plain(name), problems: left.filter(({ mod }) => mod === id) }))
    .filter(({ problems }) => problems.length > 0);
}

/** Before anything is approved, each problem that approving would leave is shown under its mod and file. */
export function renderProblems(report: Findings, style: Style): string {
  return troubledMods(report)
    .map(({ name, problems }) => `${style.colors.yellow("Problems are left")} in ${name}:\n${byFile(problems, style)}`)
    .join("\n");
}

function namesWithProblems(report: Findings, { colors, width }: Style): string {
  const names = troubledMods(report).map(({ name }) => name);
  const text = `${colors.yellow("Problems are left")} in ${listed(names)}. "modmend check MOD" lists them.`;
  return names.length > 0 ? wrap(text, width) : "";
}

function renderRepairs({ mods, repairs }: FixReport, style: Style): string {
  return mods
    .flatMap(({ id, name }) => {
      const lines = repairs
        .filter(({ mod }) => mod === id)
        .map(({ resource, displayName, message }) => plain(`${displayName ?? resource}: ${message}`));
      return lines.length > 0 ? `${style.colors.bold(plain(name))}\n${bullets(lines, style, LISTED.repairs)}` : [];
    })
    .join("\n");
}

export function renderQuestion(question: Question, index: number, style: Style): string {
  const { colors, width } = style;
  const options = question.options.map((option) => {
    const id = plain(option.takesNames ? `${option.id}:NAME,NAME` : option.id);
    return wrap(`${colors.cyan(id)}: ${plain(option.label)}${optionHint(option, question)}`, width, "       ", "     ");
  });
  return [
    wrap(`${index + 1}. ${plain(question.message)}`, width, "   ", ""),
    ...detailLines(question).map((line) => wrap(colors.dim(line), width, "     ", "   ")),
    `   Key: ${plain(question.key)}`,
    ...options,
  ].join("\n");
}

export function detailLines({ details = [] }: Question): string[] {
  return details
    .filter(({ count }) => count > 0)
    .map(({ label, count, items }) => {
      const shown = items.slice(0, LISTED.items).join("; ");
      return plain(`${label} (${formatNumber(count)})${shown && `: ${shown}`}${count > LISTED.items ? "; …" : ""}`);
    });
}

export function optionHint({ id, recommended, keeps }: Question["options"][number], question: Question): string {
  const hints = [
    keeps !== undefined && `keeps ${counted(keeps, "value")}`,
    recommended && "recommended",
    id === question.default && "default",
  ];
  const text = hints.filter(Boolean).join(", ");
  return text && ` (${text})`;
}
