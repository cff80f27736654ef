import { checkLimit, FormatError } from "@modmend/binary";

/** The game's largest sheet has 130 kB, and `@keyframes` is the only block that holds others. */
const MAX_SHEET_LENGTH = 2_000_000;
const MAX_DEPTH = 2;

const TOKENS = /"[^"\n]*"|'[^'\n]*'|url\([^"'()\s;{}]*\)|\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*|[{};"']/g;

/** The text up to a `;`, or up to a block, without comments. */
export interface Clause {
  readonly text: string;
  readonly block?: readonly Clause[];
  /** The offset just past its `;` or `}`. */
  readonly end: number;
}

/**
 * Splits CSS at braces and semicolons, and looks no closer. The game's own sheets have values with a bracket or a
 * semicolon missing, which general CSS parsers refuse or read on past. Here such a value is carried along as it is.
 */
export function splitCss(css: string, file?: string): Clause[] {
  checkLimit("characters", css.length, MAX_SHEET_LENGTH, { file });
  const fail = (offset: number, reason: string): never => {
    const lines = css.slice(0, offset).split("\n");
    throw new FormatError("invalid-css", { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, reason });
  };
  const open: { text: string; siblings: Clause[]; offset: number }[] = [];
  let clauses: Clause[] = [];
  let pending = "";
  let start = 0;
  TOKENS.lastIndex = 0;
  for (let found = TOKENS.exec(css); found; found = TOKENS.exec(css)) {
    const { 0: token, index } = found;
    // Once the sheet is minified, such a string would run on over the rules after it.
    if (token === '"' || token === "'") fail(index, "this string does not end on its line");
    if (token.length > 1 && !token.startsWith("/")) continue;
    pending += css.slice(start, index);
    start = index + token.length;
    if (token.length > 1) continue;
    const text = pending.trim();
    pending = "";
    if (token === "{") {
      if (open.push({ text, siblings: clauses, offset: index }) > MAX_DEPTH)
        fail(index, "a } is missing before this {");
      if (open.length > 1 && !open[0]?.text.startsWith("@")) fail(index, "a } is missing before this {");
      clauses = [];
      continue;
    }
    if (text) clauses.push({ text, end: start });
    if (token === ";") continue;
    const outer = open.pop() ?? fail(index, "this } closes nothing");
    outer.siblings.push({ text: outer.text, block: clauses, end: start });
    clauses = outer.siblings;
  }
  if (open[0]) fail(open[0].offset, "this { is never closed");
  if ((pending + css.slice(start)).trim()) fail(css.length, "it ends in the middle of a statement");
  return clauses;
}
