import type { FixReport } from "@modmend/plan";
import { counted, findingsForPlayer, listed } from "@modmend/plan/internal";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import { byFile } from "./by-file.js";
import { bullets, paragraphs, renderNext, renderNotes, renderOnlineOffer } from "./notes.js";
import { describeDecision, renderQuestion } from "./questions.js";

const LISTED = { questions: 12, repairs: 6 };

interface View {
  /** What the next command should name: the mods that this one did. */
  selection?: string;
  /** Shows what was decided or answered in full, with the key and the options that change it. */
  isReview?: boolean;
  /** Shows the files, fields and counts behind each question. */
  details?: boolean | undefined;
}

export function renderFix(report: FixReport, style: Style, view: View = {}): string {
  const { selection = "--all", details = false } = view;
  const { outcome, review, outputs, notes } = report;
  const held = [...new Set(report.blocked.map(({ message }) => plain(message)))];
  const rest = paragraphs(
    view.isReview ? renderSettled(report, style, view) : renderDecided(report, style),
    held.length > 0 && `${style.colors.yellow("Held back:")}\n${bullets(held, style, LISTED.repairs)}`,
    outcome === "ready" || outcome === "reviewRequired"
      ? renderProblems(report, style)
      : namesWithProblems(report, style),
    renderNotes(notes, style),
    renderOnlineOffer([...review, ...report.decided], style),
  );
  if (notes.some(({ code }) => code === "no-mod-chosen")) return rest;
  if (outcome === "nothingToFix")
    return paragraphs(held.length > 0 ? "Nothing could be repaired." : "Nothing needs repairing.", rest);
  if (outcome === "reviewRequired") {
    const step = `Run "modmend fix ${selection} --yes" to take the recommended answers, or add --choose KEY=OPTION for each other answer.`;
    return paragraphs(
      `${counted(review.length, "question needs", "questions need")} your answer. The game folder is untouched.`,
      ...review.slice(0, LISTED.questions).map((question, index) => renderQuestion(question, index, style, details)),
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

function renderDecided({ decided }: FixReport, style: Style): string {
  if (decided.length === 0) return "";
  const heading = `${style.colors.bold("Decided for you.")} "modmend review" shows how to change these.`;
  return `${heading}\n${bullets(decided.map(describeDecision), style, LISTED.questions)}`;
}

function renderSettled({ review, decided, answered }: FixReport, style: Style, view: View): string {
  const section = (title: string, questions: FixReport["review"], before: number) =>
    questions.length > 0 &&
    paragraphs(
      style.colors.bold(title),
      ...questions.map((question, index) => renderQuestion(question, before + index, style, view.details ?? false)),
    );
  return paragraphs(
    section("Decided for you, with the recommended answer:", decided, review.length),
    section("Answered before:", answered, review.length + decided.length),
    decided.length + answered.length > 0 &&
      `To change one, run "modmend fix ${view.selection ?? "--all"} --choose KEY=OPTION".`,
  );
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
