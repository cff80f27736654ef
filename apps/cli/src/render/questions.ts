import type { PlayerQuestion } from "@modmend/plan";
import { counted, formatNumber } from "@modmend/plan/internal";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";

const LISTED_ITEMS = 3;

/** `detailed` adds the files, fields and counts, which an author always gets and a player only on request. */
export function renderQuestion(question: PlayerQuestion, index: number, style: Style, detailed = true): string {
  const { colors, width } = style;
  const options = offeredOptions(question, detailed).map((option) => {
    const id = plain(option.takesNames ? `${option.id}:NAME,NAME` : option.id);
    return wrap(`${colors.cyan(id)}: ${optionLabel(option, question, detailed)}`, width, "       ", "     ");
  });
  return [
    wrap(`${index + 1}. ${plain(question.message)}`, width, "   ", ""),
    ...(detailed ? detailLines(question) : []).map((line) => wrap(colors.dim(line), width, "     ", "   ")),
    `   Key: ${plain(question.group ?? question.key)}`,
    ...options,
  ].join("\n");
}

/** Names can be picked only from the details. */
export function offeredOptions({ options, answer }: PlayerQuestion, detailed: boolean): PlayerQuestion["options"] {
  return options.filter(({ id, takesNames }) => detailed || !takesNames || answer?.startsWith(`${id}:`));
}

export function detailLines({ details = [] }: PlayerQuestion): string[] {
  return details
    .filter(({ count }) => count > 0)
    .map(({ label, count, items }) => {
      const shown = items.slice(0, LISTED_ITEMS).join("; ");
      return plain(`${label} (${formatNumber(count)})${shown && `: ${shown}`}${count > LISTED_ITEMS ? "; …" : ""}`);
    });
}

export function optionLabel(
  { id, label, recommended, keeps }: PlayerQuestion["options"][number],
  question: PlayerQuestion,
  detailed: boolean,
): string {
  const hints = [
    detailed && keeps !== undefined && `keeps ${counted(keeps, "value")}`,
    recommended ? "recommended" : id === question.default && "default",
    question.answer?.split(":")[0] === id && "your answer",
  ];
  const text = hints.filter(Boolean).join(", ");
  return plain(label) + (text && ` (${text})`);
}

/** What was decided, and how, on one line. */
export function describeDecision({ message, options, default: chosen }: PlayerQuestion): string {
  return plain(`${message} Chosen: ${options.find(({ id }) => id === chosen)?.label ?? chosen}.`);
}
