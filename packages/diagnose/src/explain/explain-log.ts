import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseLogClues, readLogTail } from "@modmend/game";
import { unknownFatalLines } from "@modmend/game/internal";
import { OVERLAY_FILE } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import type { ExplainedError, LogExplanation } from "@modmend/plan/internal";
import { adviceOf, counted, ModmendError, step } from "@modmend/plan/internal";
import { readDump } from "../crash/evidence.js";
import { untraced } from "./advice.js";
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
  const isDump = /\.mdmp$/i.test(file);
  const { modified, partial, text } = isDump
    ? { modified: statSync(file).mtimeMs, partial: false, text: await readDump(file) }
    : await readLogTail(resolve(file));
  const source = isDump ? "The crash dump" : partial ? "The end of the log" : "The log";
  const log = {
    file: resolve(file),
    modified: new Date(modified).toISOString(),
    ageSeconds: Math.max(0, Math.round((Date.now() - modified) / 1000)),
    partial,
    olderThanMods: modified < lastChangeOfMods(inventory),
  };
  const explained = conclude(inventory, await traceText(inventory, text, { isMessage: isDump }), source);
  const caveat = log.olderThanMods ? ", before your mods or their repairs last changed, so it may be about others" : "";
  return {
    ...explained,
    log,
    summary: `${explained.summary} It was written ${timeAgo(log.ageSeconds)}${caveat}.`,
  };
}

export async function explainText(inventory: Inventory, pasted: string): Promise<LogExplanation> {
  return conclude(
    inventory,
    await traceText(inventory, pasted.slice(-MAX_PASTED_CHARACTERS), { isMessage: true }),
    "The text",
  );
}

/** Traces each error in a text. `isMessage`: it is about one fault, where a log also names files that are in order. */
export async function traceText(
  inventory: Inventory,
  text: string,
  { isMessage, hurried = false }: { isMessage: boolean; hurried?: boolean },
): Promise<ExplainedError[]> {
  const order = await readSearchOrder(inventory);
  const known = parseLogClues(text);
  // A dialog or a chat breaks one message over several lines.
  const joined = isMessage && known.length === 0 ? parseLogClues(text.replace(/\s+/g, " ")) : [];
  const named = isMessage && known.length + joined.length === 0 ? namedFiles(order, text) : [];
  const unknown = (joined.length > 0 ? [] : unknownFatalLines(text).slice(-MAX_NAMED_FILES)).flatMap((it): Clue[] => {
    if (named.some(({ line }) => line === it.line)) return [];
    const files = namedFiles(order, it.text);
    return (files.length > 0 ? files : [{}]).map((file) => ({ ...file, kind: "other", fatal: true, ...it }));
  });
  return traceAll(new Tracer(inventory, order, { hurried }), [...known, ...joined, ...named, ...unknown]);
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

async function traceAll(tracer: Tracer, clues: readonly Clue[]): Promise<ExplainedError[]> {
  const errors: ExplainedError[] = [];
  for (const [done, clue] of clues.entries()) {
    await step(tracer.inventory.install.options, {
      stage: "checking",
      message: "Tracing the errors",
      done,
      total: clues.length,
    });
    errors.push({ ...clue, ...(await traceClue(tracer, clue)) });
  }
  return errors;
}

function conclude(inventory: Inventory, errors: ExplainedError[], source: string): LogExplanation {
  const { verdict: noTrace, ...search } = untraced(inventory);
  if (errors.length === 0) {
    return { kind: "log", errors, summary: `${source} has no error that modmend knows. ${noTrace}`, ...search };
  }
  // A log is full of harmless errors, and the one that ended the game is the one to act on.
  const ranked = errors.toSorted((a, b) => Number(b.fatal ?? false) - Number(a.fatal ?? false));
  const suspects = ranked.flatMap((error) => error.suspects);
  const likely = suspects.filter(({ certainty }) => certainty === "likely");
  const named = [...new Map((likely.length > 0 ? likely : suspects).map((it) => [it.id, it])).values()];
  const first = ranked.find((error) => error.suspects.some(({ id }) => id === named[0]?.id)) ?? ranked[0];
  const involved = `${likely.length > 0 ? "Likely" : "Possibly"} involved: ${namesOf(named)}.`;
  const verdict = named.length > 0 ? involved : first?.nextStep === search.nextStep ? noTrace : "";
  const summary = `${source} has ${counted(errors.length, "error")}. ${verdict}`.trim();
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

export function timeAgo(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= length);
  return unit ? `${counted(Math.floor(seconds / unit[1]), unit[0])} ago` : "less than a minute ago";
}
