import { diffArrays } from "diff";
import type { TextEdit } from "./source-text.js";
import { applySplices, lineEnd, lineStart, type Splice } from "./splices.js";

const CONTEXT_LINES = 3;
const MOST_DIFFERENCES = 4000;

/** Whole lines: those that some splices touch, which are its `core`, and the context around them. */
interface Hunk {
  start: number;
  end: number;
  core: { start: number; end: number };
  splices: Splice[];
}

/** An edit as `diff -u` prints it. Only the lines around each splice are compared, since a table has 250,000. */
export function unifiedDiff({ file: { text }, splices }: TextEdit, name: string) {
  const lines = [`--- a/${name}`, `+++ b/${name}`];
  const counts = { added: 0, removed: 0 };
  let [line, counted] = [1, 0];
  for (const hunk of hunksOf(text, splices)) {
    line += text.slice(counted, hunk.start).split("\n").length - 1;
    counted = hunk.start;
    const context = (start: number, end: number) => linesOf(text.slice(start, end)).map((it) => ` ${it}`);
    const marked = [
      ...context(hunk.start, hunk.core.start),
      ...compare(text, hunk),
      ...context(hunk.core.end, hunk.end),
    ];
    const isChange = (it: string) => !it.startsWith(" ");
    if (!marked.some(isChange)) continue;
    // `patch` takes uneven context for the start or the end of the file.
    const first = Math.max(0, marked.findIndex(isChange) - CONTEXT_LINES);
    const shown = marked.slice(first, marked.findLastIndex(isChange) + 1 + CONTEXT_LINES);
    const [added = 0, removed = 0] = ["+", "-"].map((mark) => shown.filter((it) => it.startsWith(mark)).length);
    const range = (start: number, length: number) => `${length === 0 ? start - 1 : start},${length}`;
    const start = line + first;
    lines.push(
      `@@ -${range(start, shown.length - added)} +${range(start + counts.added - counts.removed, shown.length - removed)} @@`,
    );
    for (const it of shown) lines.push(it.endsWith("\n") ? it.slice(0, -1) : `${it}\n\\ No newline at end of file`);
    counts.added += added;
    counts.removed += removed;
  }
  return { ...counts, diff: `${lines.join("\n")}\n` };
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function compare(text: string, { core, splices }: Hunk): string[] {
  const [before, after] = [linesOf(text.slice(core.start, core.end)), linesOf(applySplices(text, splices, core))];
  const runs = diffArrays(before, after, { maxEditLength: MOST_DIFFERENCES }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  return runs.flatMap(({ value, added, removed }) => value.map((it) => (added ? "+" : removed ? "-" : " ") + it));
}

function hunksOf(text: string, splices: readonly Splice[]): Hunk[] {
  const nextLine = (offset: number) => Math.min(lineEnd(text, offset) + 1, text.length);
  const hunks: Hunk[] = [];
  for (const splice of splices) {
    const core = { start: lineStart(text, splice.start), end: nextLine(splice.end) };
    let { start, end } = core;
    for (let count = 0; count < CONTEXT_LINES; count++)
      [start, end] = [lineStart(text, Math.max(0, start - 1)), nextLine(end)];
    const last = hunks.at(-1);
    if (last && start <= last.end) {
      last.end = end;
      last.core.end = core.end;
      last.splices.push(splice);
    } else hunks.push({ start, end, core, splices: [splice] });
  }
  return hunks;
}
