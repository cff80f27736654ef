import type { DiffFileOptions } from "@modmend/authoring/node/internal";
import type { Note } from "@modmend/plan";
import type { AuthorQuestion } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import type { Command } from "commander";
import { chooseOption } from "../choose-option.js";
import { installOptions } from "../install-options.js";
import { paragraphs, renderNext, renderNotes, renderOnlineOffer } from "../render/notes.js";
import { renderQuestion } from "../render/questions.js";
import type { Style, Terminal } from "../terminal/terminal.js";

export type InputFlags = Pick<DiffFileOptions, "variant"> & { as?: string };
export type AuthorFlags = InputFlags & Pick<DiffFileOptions, "base" | "choose" | "yes">;

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** INPUT, and the options that say which part of it is meant. */
export function withInput(command: Command): Command {
  return command
    .argument("<input>", "a VPK, zip, 7z, rar, a folder laid out like a VPK, or one compiled file")
    .option("--variant <label>", "which variant, when the download has several")
    .option("--as <path>", "the game path of an input that is one loose file");
}

/** The options that `diff` and `export` share. */
export function withAuthorChoices(command: Command): Command {
  return withAnswers(withInput(command));
}

export function withBase(command: Command): Command {
  const help = "the build that the mod was made from, or a stock file; files can be repeated";
  return command.option("--base <build|file>", help, collect);
}

export function withAnswers(command: Command): Command {
  return withBase(command)
    .addOption(chooseOption())
    .option("-y, --yes", "keep every difference of the mod's, where a question is open");
}

/** Runs a command, and again with a person's answers for as long as it has questions. `undefined` when they stop. */
export async function asking<Report extends { review: AuthorQuestion[] }>(
  run: (answers: Pick<AuthorFlags, "choose" | "yes">) => Promise<Report>,
  { choose, yes }: Pick<AuthorFlags, "choose" | "yes">,
  terminal: Terminal,
): Promise<Report | undefined> {
  const report = await run({ choose, yes });
  if (report.review.length === 0 || !terminal.interactive) return report;
  terminal.clearProgress();
  const response = await (await import("../terminal/ask-review.js")).askReview(report);
  if (response === "cancel") return void terminal.stopReview();
  return asking(run, { choose: [...(choose ?? []), ...(response.choose ?? [])], yes: yes || response.yes }, terminal);
}

export async function inputOptions(input: string, command: Command, terminal: Terminal) {
  const { extractor } = await import("../extractor/index.js");
  return { ...installOptions(command, terminal), input, extractor, gamePath: command.opts<InputFlags>().as };
}

export function renderQuestions(review: readonly AuthorQuestion[], style: Style): string {
  return paragraphs(
    ...review.map((it, index) => renderQuestion(it.explicit ? { ...it, default: "" } : it, index, style)),
  );
}

export function renderReview({ review, notes }: { review: AuthorQuestion[]; notes: Note[] }, style: Style): string {
  const ways = [
    review.some(({ kind }) => kind === "baseline") && "say what the mod was made from with --base",
    review.some(({ explicit }) => !explicit) && "add --yes for the defaults",
  ].filter(Boolean);
  return paragraphs(
    `${counted(review.length, "question needs", "questions need")} your answer. Nothing was written.`,
    renderQuestions(review, style),
    renderNotes(notes, style),
    renderOnlineOffer(review, style),
    renderNext(`${["Answer with --choose KEY=OPTION", ...ways].join(", or ")}.`, style),
  );
}
