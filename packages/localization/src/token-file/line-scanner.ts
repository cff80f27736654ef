import type { ReadToken, TokenProblem, TokenProblemCode } from "./token-file.js";

/** One complete thing on a line. */
export type Entry =
  | { kind: "pair"; key: string; value: string; line: number; condition?: string }
  | { kind: "open"; key: string; line: number }
  | { kind: "close"; line: number };

const REASONS = {
  "unclosed-quote": "a quote is never closed; end the text with a quote",
  "stray-quote": 'the text has a quote inside it; write that quote as \\"',
  "stray-text": "this is not a name followed by text in quotes; quote it, or start the line with //",
  "missing-value": "a name has no text after it; add the text in quotes",
  "stray-brace": "a brace opens a block that has no name; remove it",
} satisfies Partial<Record<TokenProblemCode, string>>;

type Fault = keyof typeof REASONS;

const QUOTE = 34;
const BACKSLASH = 92;
const BLANKS = /[^\S\n]*/y;
// Names may hold a single slash, and `:p{count}` is part of the name.
const BARE_WORD = /[\w#$@.+-](?:[\w#$@.+:-]|\/(?!\/)|(?<=:p)\{\w*\}){0,1024}/y;
/** Nearly every line: at most a name and its text, both quoted, and a comment. */
const PLAIN_LINE = /[ \t]*(?:"([^"\\\n]*)"[ \t]*"([^"\\\n]*(?:\\.[^"\\\n]*){0,64})"[ \t]*)?(?:\/\/[^\n]*)?\n(?!$)/y;
const CONDITION = /\[([^[\]"\n]{1,256})\]/y;

/**
 * Reads key-value text a line at a time, and accepts a line only when all of it is sound.
 *
 * A plain tokenizer cannot notice a lost quote: it goes on, taking every later value for a key. The line ends are the
 * only evidence of what the author meant, so they are part of the grammar here.
 */
export class LineScanner {
  /** How many characters were read for entries that turned out unsound, and so are read again. */
  abandoned = 0;
  private position = 0;
  private line = 1;
  private readonly lastCommentEnd: number;
  /** The first name on the line being read. */
  private firstKey: string | undefined;

  /** `text` has `\n` for every line end. */
  constructor(private readonly text: string) {
    this.lastCommentEnd = text.lastIndexOf("*/");
  }

  get done(): boolean {
    return this.position >= this.text.length;
  }

  get lineNumber(): number {
    return this.line;
  }

  /** Adds the pairs of the plain lines that come next to `tokens`, until it holds `most`. */
  readPlainLines(tokens: ReadToken[], most: number): void {
    const { text } = this;
    let { position, line } = this;
    PLAIN_LINE.lastIndex = position;
    for (; tokens.length < most; line++) {
      const found = PLAIN_LINE.exec(text);
      if (found === null) break;
      position = PLAIN_LINE.lastIndex;
      if (found[1] !== undefined) tokens.push({ key: found[1], value: found[2] as string, line });
    }
    this.position = position;
    this.line = line;
  }

  /** Reads the next line, with the further lines that its last entry spans. After a fault it resumes one line down. */
  next(maxEntries: number): Entry[] | TokenProblem {
    // A comment is passed before the place to resume is noted, so that a fault after it never leads back inside.
    this.skipBlanksAndBlockComments();
    const { position, line } = this;
    this.firstKey = undefined;
    const result = this.entries(maxEntries);
    if (typeof result !== "string") {
      this.skipLine();
      return result;
    }
    this.abandoned += this.position - position;
    this.position = position;
    this.line = line;
    this.skipLine();
    const named = result !== "stray-text" && this.firstKey !== undefined ? { key: this.firstKey } : {};
    return { code: result, line, reason: REASONS[result], ...named };
  }

  private entries(maxEntries: number): Entry[] | Fault {
    const entries: Entry[] = [];
    while (!this.atLineEnd() && entries.length <= maxEntries) {
      const afterPair = entries.at(-1)?.kind === "pair";
      const entry = this.entry(afterPair);
      if (typeof entry === "string") return afterPair && entry !== "unclosed-quote" ? "stray-quote" : entry;
      entries.push(entry);
    }
    return entries;
  }

  private entry(afterPair: boolean): Entry | Fault {
    const { line, text } = this;
    if (this.take("}")) return { kind: "close", line };
    if (text[this.position] === "{") return "stray-brace";
    const quoted = text.charCodeAt(this.position) === QUOTE;
    // In `"a" "press "E" to use"`, E and the rest would read as a second pair.
    if (afterPair && !quoted) return "stray-quote";
    const key = quoted ? this.quoted() : this.match(BARE_WORD)?.[0];
    if (key === undefined || this.line !== line) return quoted ? "unclosed-quote" : "stray-text";
    if (afterPair && (/\s/.test(key) || text.charCodeAt(this.position) === QUOTE)) return "stray-quote";
    this.firstKey ??= key;
    while (this.atLineEnd() && !this.done) this.skipLine();
    if (this.take("{")) return { kind: "open", key, line };
    return this.pair(key, quoted, line);
  }

  private pair(key: string, quotedKey: boolean, line: number): Entry | Fault {
    const keyAlone = this.line !== line;
    const noValue = quotedKey ? "missing-value" : "stray-text";
    const quoted = this.text.charCodeAt(this.position) === QUOTE;
    if (!quoted && (keyAlone || !quotedKey)) return noValue;
    const value = quoted ? this.quoted() : this.match(BARE_WORD)?.[0];
    if (value === undefined) return quoted ? "unclosed-quote" : noValue;
    this.skipBlanks();
    const condition = this.text[this.position] === "[" ? this.match(CONDITION)?.[1] : undefined;
    // An entry that crosses a line end is believed only if nothing follows it: else it has taken the next line's key.
    if ((this.line !== line || !quoted) && !this.atLineEnd() && this.text[this.position] !== "}") {
      if (keyAlone) return noValue;
      return quoted ? "unclosed-quote" : "stray-text";
    }
    return condition === undefined ? { kind: "pair", key, value, line } : { kind: "pair", key, value, line, condition };
  }

  private quoted(): string | undefined {
    const { text } = this;
    const start = this.position + 1;
    for (let end = text.indexOf('"', start); end !== -1; end = text.indexOf('"', end + 1)) {
      let backslashes = 0;
      while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
      if (backslashes % 2 === 1) continue;
      this.advance(end + 1);
      return text.slice(start, end);
    }
    return undefined;
  }

  private atLineEnd(): boolean {
    this.skipBlanksAndBlockComments();
    return this.done || this.text[this.position] === "\n" || this.text.startsWith("//", this.position);
  }

  private skipBlanks(): void {
    BLANKS.lastIndex = this.position;
    if (BLANKS.test(this.text)) this.position = BLANKS.lastIndex;
  }

  private skipBlanksAndBlockComments(): void {
    const { text } = this;
    for (this.skipBlanks(); text.startsWith("/*", this.position); this.skipBlanks()) {
      const end = this.position + 2 <= this.lastCommentEnd ? text.indexOf("*/", this.position + 2) : -1;
      if (end === -1) return;
      this.advance(end + 2);
    }
  }

  private advance(end: number): void {
    const passed = this.text.slice(this.position, end);
    for (let at = passed.indexOf("\n"); at !== -1; at = passed.indexOf("\n", at + 1)) this.line++;
    this.position = end;
  }

  private skipLine(): void {
    const end = this.text.indexOf("\n", this.position);
    this.position = end === -1 ? this.text.length : end + 1;
    if (!this.done) this.line++;
  }

  private take(character: string): boolean {
    if (this.text[this.position] !== character) return false;
    this.position++;
    return true;
  }

  private match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text) ?? undefined;
    if (found) this.position = pattern.lastIndex;
    return found;
  }
}
