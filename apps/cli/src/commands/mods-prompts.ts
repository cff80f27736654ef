import { confirm, isCancel, log, multiselect, select } from "@clack/prompts";
import type { RemoveReport } from "@modmend/plan";
import type { DownloadSummary } from "@modmend/plan/internal";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import { describeVariant, renderRemoval } from "./mods-render.js";

/** The labels that the player ticks, or `undefined` when they cancel. */
export async function askVariants({ name, variants, damaged }: DownloadSummary): Promise<string[] | undefined> {
  for (const { error } of damaged) log.warn(plain(error.message));
  const labels = await multiselect({
    message: `Which parts of ${plain(name)} do you want? Space ticks one, and Enter goes on.`,
    options: variants.map((it) => ({ value: it.label, label: plain(it.label), hint: describeVariant(it) })),
    initialValues: variants.filter(({ alternatives }) => alternatives.length === 0).map(({ label }) => label),
    required: true,
  });
  return isCancel(labels) ? undefined : labels;
}

export async function askRemoval(review: RemoveReport, style: Style): Promise<boolean> {
  log.info(renderRemoval(review, style) || "None of its files are there, so only its record goes.");
  return (
    (await confirm({ message: `Remove ${plain(review.affected[0]?.name ?? "it")}?`, initialValue: false })) === true
  );
}

export async function offerFixes(mods: readonly { name: string }[]): Promise<"fix" | "skip" | "cancel"> {
  const reply = await select<"fix" | "skip">({
    message: `These mods need repairs for today's game: ${plain(mods.map(({ name }) => name).join(", "))}.`,
    options: [
      { value: "fix", label: "Fix and launch" },
      { value: "skip", label: "Launch anyway" },
    ],
  });
  return isCancel(reply) ? "cancel" : reply;
}
