import { describeProblems } from "@modmend/health/internal";
import type { FixReport } from "@modmend/plan";
import { areasOf, counted, few, findingsForPlayer, inSentence, listed } from "@modmend/plan/internal";
import { table, truncate, wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import { byFile } from "./by-file.js";
import { bullets, paragraphs, renderNext, renderNotes, renderOnlineOffer } from "./notes.js";
import { describeDecision, offeredOptions, renderQuestion } from "./questions.js";

const LISTED = { questions: 12, repairs: 6 };

interface View {
  /** What the next command should name: the mods that this one did. */
  selection?: string;
  /** How many mods were named. A note says why one got nothing. */
  named?: number;
  /** Shows what was decided or answered in full, with the key and the options that change it. */
  isReview?: boolean;
  /** Shows the files, fields and counts behind each question. */
  details?: boolean | undefined;
}

export function renderFix(report: FixReport, style: Style, view: View = {}): string {
  const { selection = "--all", details = false } = view;
  const { outcome, review, notes } = report;
  const unchanged = notes.filter(({ code }) => code === "nothing-changed");
  if (unchanged.length > 0 && unchanged.length >= (view.named ?? 0)) return renderNotes(notes, style);
  const held = heldBack(report);
  // What has no other answer is for the details.
  const decided = report.decided.filter(
    (it) => offeredOptions(it, details).length > 1 || details || it.kind === "mask",
  );
  const rest = paragraphs(
    view.isReview ? renderSettled({ ...report, decided }, style, view) : renderDecided({ ...report, decided }, style),
    held.length > 0 && `${style.colors.yellow("Held back:")}\n${bullets(held, style, LISTED.repairs)}`,
    outcome !== "applied" ? renderProblems(report, style, details) : namesWithProblems(report, style),
    renderNotes(notes, style),
    renderOnlineOffer([...review, ...report.decided], style),
  );
  if (notes.some(({ code }) => code === "no-mod-chosen")) return rest;
  if (outcome === "nothingToFix")
    return paragraphs(
      held.length + troubledMods(report).length > 0 ? "Nothing can be repaired." : "Nothing needs repairing.",
      rest,
    );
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
  const files = counted(new Set(report.repairs.flatMap(({ outputs }) => outputs)).size, "repaired file");
  const ending = report.mounted
    ? "These repairs are in place. No question is open."
    : outcome === "ready"
      ? renderNext(`Run "modmend fix ${selection}" to mount ${files}. No question is open.`, style)
      : `Mounted ${files} above your mods. Repairs are verified on files, not tested in the game.`;
  return paragraphs(renderRepairs(report, style, details), rest, ending);
}

export function heldBack({ blocked, mods }: FixReport): string[] {
  const nameOf = (mod: string) => inSentence(mods.find(({ id }) => id === mod)?.name ?? mod);
  return [...new Set(blocked.map(({ mod, message }) => plain(`${nameOf(mod)}: ${message}`)))];
}

/** Only a decision that takes part of a mod away is spelt out. */
function renderDecided({ decided }: FixReport, style: Style): string {
  if (decided.length === 0) return "";
  const heading = `${counted(decided.length, "thing was", "things were")} decided for you. "modmend review" shows what, and how to change it.`;
  const losses = decided.filter(({ kind }) => kind === "mask").map(describeDecision);
  return [wrap(heading, style.width), bullets(losses, style, LISTED.questions)].filter(Boolean).join("\n");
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
  return mods
    .map(({ id, name }) => ({
      name: inSentence(plain(name)),
      problems: findings.filter(({ mod, impact }) => mod === id && impact !== "none"),
    }))
    .filter(({ problems }) => problems.length > 0);
}

/** Before anything is approved, what approving would leave is shown under its mod, and in detail under its file. */
export function renderProblems(report: Findings, style: Style, detailed = false): string {
  return troubledMods(report)
    .map(({ name, problems }) => {
      const list = detailed
        ? byFile(findingsForPlayer(problems), style)
        : bullets(describeProblems(problems).map(plain), style, LISTED.repairs);
      return `${style.colors.yellow("Problems are left")} in ${name}:\n${list}`;
    })
    .join("\n");
}

function namesWithProblems(report: Findings, { colors, width }: Style): string {
  const names = troubledMods(report).map(({ name }) => name);
  const text = `${colors.yellow("Problems are left")} in ${listed(names)}. "modmend check" says what you may notice.`;
  return names.length > 0 ? wrap(text, width) : "";
}

function renderRepairs({ mods, repairs, outcome, mounted }: FixReport, style: Style, detailed: boolean): string {
  const repaired = mods
    .map(({ id, name }) => ({ name: plain(name), own: repairs.filter(({ mod }) => mod === id) }))
    .filter(({ own }) => own.length > 0);
  if (!detailed) {
    const heading = [outcome === "ready" && !mounted ? "To repair" : "Repaired", "What"].map(style.colors.bold);
    const rows = repaired.map(({ name, own }) => [truncate(name, 40), plain(few(areasOf(own), LISTED.repairs))]);
    return rows.length > 0 ? table([heading, ...rows], style.width) : "";
  }
  return repaired
    .map(({ name, own }) => {
      const lines = own.map(({ resource, displayName, message }) => plain(`${displayName ?? resource}: ${message}`));
      return `${style.colors.bold(name)}\n${bullets(lines, style, LISTED.repairs)}`;
    })
    .join("\n");
}
