import type { Note } from "@modmend/plan";
import { wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";

export function renderNotes(notes: readonly Note[], { colors, width }: Style): string {
  return notes.map(({ message }) => wrap(`${colors.yellow("Note:")} ${plain(message)}`, width, "  ", "")).join("\n");
}

export function renderNext(step: string | undefined, { colors, width }: Style): string {
  return step ? wrap(`${colors.bold("Next:")} ${plain(step)}`, width, "  ", "") : "";
}

/** The step that uncertain baselines share, once. */
export function renderOnlineOffer(items: readonly { nextStep?: string | undefined }[], style: Style): string {
  const step = items.find(({ nextStep }) => nextStep)?.nextStep;
  return step
    ? renderNotes([{ code: "online-offer", message: `A mod has a game file that modmend cannot date. ${step}` }], style)
    : "";
}

/** Joins the parts that have any text, with a blank line between. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A bulleted list that stops after `limit` items and says how many more there are. */
export function bullets(items: readonly string[], { width }: Style, limit = Number.POSITIVE_INFINITY): string {
  const shown = items.slice(0, limit).map((item) => wrap(item, width, "    ", "  - "));
  return [
    ...shown,
    ...(items.length > limit ? [`  … and ${items.length - limit} more; --json lists them all.`] : []),
  ].join("\n");
}
