import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseLogClues, readLogTail } from "@modmend/game";
import { OVERLAY_FILE } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import type { ExplainedError, LogExplanation } from "@modmend/plan/internal";
import { action, adviceOf, counted, ModmendError, step } from "@modmend/plan/internal";
import { resolvePath } from "./explain-path.js";
import { namesOf } from "./names-of.js";
import { readSearchOrder, type SearchOrder } from "./search-order.js";
import { type Clue, traceClue } from "./trace-clue.js";
import { Tracer } from "./tracer.js";

const MAX_PASTED_CHARACTERS = 2 ** 20;
const MAX_NAMED_FILES = 20;

export async function explainLogFile(inventory: Inventory, file: string): Promise<LogExplanation> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new ModmendError(
      "no-log",
      `There is no log file ${file}. The game writes game/citadel/console.log when it runs with -condebug.`,
    );
  }
  const { modified, partial, clues } = await readLogTail(resolve(file));
  const log = {
    file: resolve(file),
    modified: new Date(modified).toISOString(),
    ageSeconds: Math.max(0, Math.round((Date.now() - modified) / 1000)),
    partial,
    olderThanMods: modified < lastChangeOfMods(inventory),
  };
  const explained = conclude(await traceAll(inventory, await readSearchOrder(inventory), clues), "The log");
  const caveat = log.olderThanMods ? ", before your mods or their repairs last changed, so it may be about others" : "";
  return {
    ...explained,
    log,
    summary: `${explained.summary} The log was written ${timeAgo(log.ageSeconds)}${caveat}.`,
  };
}

export async function explainText(inventory: Inventory, pasted: string): Promise<LogExplanation> {
  const text = pasted.slice(-MAX_PASTED_CHARACTERS);
  const order = await readSearchOrder(inventory);
  // A dialog or a chat breaks one message over several lines.
  const readings = [
    () => parseLogClues(text),
    () => parseLogClues(text.replace(/\s+/g, " ")),
    () => namedFiles(order, text),
  ];
  const clues = readings.reduce<Clue[]>((found, read) => (found.length > 0 ? found : read()), []);
  return conclude(await traceAll(inventory, order, clues), "The text");
}

function namedFiles(order: SearchOrder, text: string): Clue[] {
  const clues = new Map<string, Clue>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    for (const word of line
      .split(/[\s"'‘’“”`(),;]+/)
      .filter((it) => it.length < 400 && /[\\/][^\\/]+\.\w+[.:]?$/.test(it))) {
      const path = resolvePath(order, word.replace(/[.:]$/, ""));
      if (order.winner(path) || path.endsWith("_c"))
        clues.set(path, { kind: "other", path, text: line.trim(), line: index + 1 });
      if (clues.size >= MAX_NAMED_FILES) return [...clues.values()];
    }
  }
  return [...clues.values()];
}

async function traceAll(inventory: Inventory, order: SearchOrder, clues: readonly Clue[]): Promise<ExplainedError[]> {
  const tracer = new Tracer(inventory, order);
  const errors: ExplainedError[] = [];
  for (const [done, clue] of clues.entries()) {
    await step(inventory.install.options, {
      stage: "checking",
      message: "Tracing the errors",
      done,
      total: clues.length,
    });
    errors.push({ ...clue, ...(await traceClue(tracer, clue)) });
  }
  return errors;
}

function conclude(errors: ExplainedError[], source: string): LogExplanation {
  if (errors.length === 0) {
    const summary = `${source} has no error that modmend knows.`;
    const nextStep = "Turning half of the mods off at a time will find a mod that is at fault. But first, check them.";
    return { kind: "log", errors, summary, nextStep, next: action("check") };
  }
  const suspects = errors.flatMap((error) => error.suspects);
  const likely = suspects.filter(({ certainty }) => certainty === "likely");
  const named = [...new Map((likely.length > 0 ? likely : suspects).map((it) => [it.id, it])).values()];
  const verdict =
    named.length === 0
      ? "No loaded mod is involved"
      : `${likely.length > 0 ? "Likely" : "Possibly"} involved: ${namesOf(named)}`;
  const first = errors.find((error) => error.suspects.some(({ id }) => id === named[0]?.id)) ?? errors[0];
  const summary = `${source} has ${counted(errors.length, "error")}. ${verdict}.`;
  return { kind: "log", errors, summary, ...adviceOf(first) };
}

// Moving a file into a slot keeps its modification time, but not the time of its last status change.
function lastChangeOfMods({ scan, install }: Inventory): number {
  const files = [...scan.archives.map(({ file }) => file), join(install.overlayFolder, OVERLAY_FILE)];
  return Math.max(0, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0));
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function timeAgo(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${counted(Math.floor(seconds / unit[1]), unit[0])} ago` : "less than a minute ago";
}
