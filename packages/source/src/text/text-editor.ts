import { lineEnd, lineStart, type Span, type Splice } from "./splices.js";

/** Prints a new item, given the indentation of the line that it starts on. */
export type Print = (indent: string) => string;

/** Matches strings, and captures comments. KV3, CSS and token files all have these. */
export const SLASH_COMMENTS =
  /"""[\s\S]*?\n"""|"(?:[^"\\]|\\[\s\S])*"|'[^'\n]*'|url\([^"'()\s]*\)|(\/\/.*|\/\*[\s\S]*?\*\/)/g;

/** Collects edits to the items of a text, each laid out like its neighbours. No comment is ever removed. */
export class TextEditor {
  readonly text: string;
  /** One level of indentation in this text. */
  readonly tab: string;
  readonly #comments: RegExp;
  readonly #splices: Splice[] = [];

  constructor(text: string, comments = SLASH_COMMENTS) {
    this.text = text;
    this.#comments = comments;
    const indents = text.slice(0, 20_000).match(/^(?:\t| {2,})(?=\s*[^\s*])/gm) ?? [];
    const spaces = indents.filter((it) => it !== "\t").sort();
    this.tab = (spaces.length * 2 > indents.length && spaces[0]) || "\t";
  }

  /** The splices so far, in the order of the text. */
  get splices(): Splice[] {
    return this.#splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
  }

  indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(lineStart(this.text, offset), offset))?.[0] ?? "";
  }

  /** Lays out a text that is indented with tabs, to start on a line with `indent`. */
  indented(text: string, indent: string): string {
    return text.replace(/\n(\t*)(?=.)/g, (_, tabs: string) => `\n${indent}${this.tab.repeat(tabs.length)}`);
  }

  insert(offset: number, text: string): void {
    this.replace({ start: offset, end: offset }, text);
  }

  replace({ start, end }: Span, text: string): void {
    this.#splices.push({ start, end, text });
  }

  /** Puts another item in place of one, after the comments that were inside it. */
  replaceItem(item: Span, print: Print): void {
    const indent = this.indentAt(item.start);
    this.replace(item, [...this.#commentsIn(item, []), print(indent)].join(`\n${indent}`));
  }

  /** Removes an item, and its lines if it has them to itself. The comments in `moved` have gone with their items. */
  remove(item: Span, moved: readonly Span[] = []): void {
    const { text } = this;
    const indent = this.indentAt(item.start);
    const comments = this.#commentsIn(item, moved);
    const [first, last] = [lineStart(text, item.start), lineEnd(text, item.end)];
    const [before, after] = [text.slice(first, item.start), text.slice(item.end, last)];
    if (before === indent && after.trim() === "") {
      const kept = comments.map((comment) => `${indent}${comment}\n`).join("");
      this.replace({ start: first, end: Math.min(last + 1, text.length) }, kept);
    } else {
      const end = item.end + (after.trim() === "" ? 0 : after.length - after.trimStart().length);
      this.replace({ start: item.start, end }, comments.map((comment) => `${comment}\n${indent}`).join(""));
    }
  }

  /** Adds items after one: on lines of their own, unless more than a comment follows it on its line. */
  insertAfter(item: Span, prints: readonly Print[], { indent = this.indentAt(item.start), gap = "\n" } = {}): void {
    const last = lineEnd(this.text, item.end);
    const rest = this.text.slice(item.end, last).replace(this.#comments, (all, comment) => (comment ? "" : all));
    if (rest.trim() === "") this.insert(last, prints.map((print) => gap + indent + print(indent)).join(""));
    else {
      // In `{a = 1}`, a new first value would run into the name after it.
      const space = /^[^\s<>\]}]/.test(rest) ? " " : "";
      this.insert(item.end, prints.map((print) => ` ${print(indent)}`).join("") + space);
    }
  }

  /** Adds items at the start of a block. `inside` is what lies between its marks, and `first` its first item. */
  insertFirst(inside: Span, first: Span | undefined, prints: readonly Print[]): void {
    const outer = this.indentAt(inside.start);
    const isBelow = first && lineStart(this.text, first.start) > inside.start;
    const indent = isBelow ? this.indentAt(first.start) : outer + this.tab;
    if (/^[ \t]*$/.test(this.text.slice(inside.start, inside.end))) {
      this.replace(inside, `${prints.map((print) => `\n${indent}${print(indent)}`).join("")}\n${outer}`);
    } else this.insertAfter({ start: inside.start, end: inside.start }, prints, { indent });
  }

  #commentsIn({ start, end }: Span, moved: readonly Span[]): string[] {
    return [...this.text.slice(start, end).matchAll(this.#comments)].flatMap(({ 1: comment, index }) =>
      comment && !moved.some((it) => it.start <= start + index && start + index < it.end) ? comment : [],
    );
  }
}
