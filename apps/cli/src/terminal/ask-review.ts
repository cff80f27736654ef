import { confirm, isCancel, log, select, text } from "@clack/prompts";
import type { FixReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { ReviewResponse } from "@modmend/toolkit/launch/internal";
import { renderProblems } from "../render/fix.js";
import { detailLines, offeredOptions, optionLabel } from "../render/questions.js";
import { wrap } from "./layout.js";
import { plain } from "./plain-text.js";
import type { Style } from "./terminal.js";

const OFFER_DEFAULTS_FROM = 4;
/** The prompts draw a rail of three columns beside their text. */
const RAIL = 4;

/** The review of installed mods: first what approving would leave, then the questions. */
export function askPlayer(report: FixReport, { colors, width }: Style): ReturnType<typeof askReview> {
  const problems = renderProblems(report, { colors, width: width - RAIL });
  if (problems) log.warn(problems);
  return askReview(report, false);
}

/** Asks each open question in turn. Pressing Escape or Ctrl+C cancels. */
export async function askReview(
  { review }: Pick<FixReport, "review">,
  detailed = true,
): Promise<NonNullable<ReviewResponse>> {
  const choose: { key: string; option: string }[] = [];
  for (const [index, question] of review.entries()) {
    const left = review.slice(index);
    // Uncertain tables and masked layouts deserve a look each; a long run of conflicts can be settled at once.
    if (left.length >= OFFER_DEFAULTS_FROM && question.kind === "conflict" && review[index - 1]?.kind !== "conflict") {
      const message = `${counted(left.length, "question is", "questions are")} left. Take the default for each? In a conflict, that is the mod that loads first.`;
      const takeDefaults = await confirm({ message });
      if (isCancel(takeDefaults)) return "cancel";
      if (takeDefaults) return { choose, yes: true };
    }
    const width = Math.min(process.stdout.columns || 120, 120) - RAIL;
    const details = (detailed ? detailLines(question) : []).map((line) => wrap(line, width, "  ", ""));
    log.info([wrap(plain(question.message), width), ...details].join("\n"));
    const option = await select({
      message: `Question ${index + 1} of ${review.length}`,
      options: offeredOptions(question, detailed).map((it) => ({
        value: it,
        label: optionLabel(it, question, detailed),
      })),
      initialValue: question.options.find(({ id }) => id === question.default),
    });
    if (isCancel(option)) return "cancel";
    const names = option.takesNames
      ? await text({ message: "Which rows or fields? Put commas between them.", validate: needsAName })
      : undefined;
    if (isCancel(names)) return "cancel";
    choose.push({ key: question.key, option: option.takesNames ? `${option.id}:${names ?? ""}` : option.id });
  }
  return { choose };
}

function needsAName(names = ""): string | undefined {
  return /[^\s,]/.test(names) ? undefined : "Name at least one, or press Escape to stop.";
}
