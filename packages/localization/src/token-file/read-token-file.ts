import { checkLimit, decodeText, FormatError } from "@modmend/binary";
import type { TextEncoding } from "@modmend/binary/internal";
import { type Entry, LineScanner } from "./line-scanner.js";
import {
  isLanguageRoot,
  type ReadToken,
  TOKEN_FILE_LIMITS,
  type Token,
  type TokenFile,
  type TokenProblem,
} from "./token-file.js";

type Pair = Extract<Entry, { kind: "pair" }>;

/**
 * Reads a localization file in UTF-8 or UTF-16, with any number of byte order marks and any line ends.
 *
 * A syntax error costs only its own line, and is listed in `problems`. Throws a {@link FormatError} only for input
 * that has no block at all (`not-a-token-file`), or that is past {@link TOKEN_FILE_LIMITS} (`limit-exceeded`).
 */
export function readTokenFile(input: Uint8Array | string, place: { file?: string } = {}): TokenFile {
  checkLimit("bytes", input.length, TOKEN_FILE_LIMITS.bytes, place);
  const { text, encoding } =
    typeof input === "string" ? { text: input, encoding: "utf-8" as const } : decodeText(input);
  if (text.length > TOKEN_FILE_LIMITS.lines) checkLimit("lines", countLineEnds(text), TOKEN_FILE_LIMITS.lines, place);
  const scanner = new LineScanner(withPlainLineEnds(text));
  const file = new Collector(notUnicode(text, encoding));
  while (!scanner.done) {
    if (file.takesPairsAsTheyAre) scanner.readPlainLines(file.tokens, TOKEN_FILE_LIMITS.tokens - file.settings.length);
    const line = scanner.next(TOKEN_FILE_LIMITS.tokens);
    if (Array.isArray(line)) {
      checkLimit("entries on one line", line.length, TOKEN_FILE_LIMITS.tokens, place);
      for (const entry of line) file.add(entry);
    } else {
      file.problems.push(line);
    }
    checkLimit("tokens", file.tokens.length + file.settings.length, TOKEN_FILE_LIMITS.tokens, place);
    checkLimit("unsound lines", file.problems.length, TOKEN_FILE_LIMITS.problems, place);
    checkLimit("characters in unsound entries", scanner.abandoned, TOKEN_FILE_LIMITS.bytes, place);
    checkLimit("levels of blocks", file.deepest, TOKEN_FILE_LIMITS.depth, place);
  }
  const { root, language, settings, tokens, problems } = file;
  if (root === undefined) {
    const reason = 'it has no block of tokens; a localization file starts with "lang" and a brace';
    throw new FormatError("not-a-token-file", { ...place, reason });
  }
  if (file.open.length > 0) {
    const reason = "the file ends inside a block; add the closing brace, or get the file again if it was cut short";
    problems.push({ code: "unclosed-block", line: scanner.lineNumber, reason });
  }
  return { root, language, settings, tokens, problems, encoding };
}

/** Counts no further than just past the limit. */
function countLineEnds(text: string): number {
  const ends = /\r\n?|\n/g;
  let count = 0;
  while (count <= TOKEN_FILE_LIMITS.lines && ends.test(text)) count++;
  return count;
}

// Some editors end a file with a Ctrl-Z or a terminating zero.
function withPlainLineEnds(text: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === "\0" || text[end - 1] === "\x1a")) end--;
  const content = text.slice(0, end);
  return content.includes("\r") ? content.split("\r\n").join("\n").replaceAll("\r", "\n") : content;
}

/** Follows the blocks, and decides which pairs are tokens. */
class Collector {
  root: string | undefined;
  language: string | undefined;
  readonly settings: Token[] = [];
  readonly tokens: ReadToken[] = [];
  readonly problems: TokenProblem[] = [];
  /** Whether each open block holds tokens, holds the header, or is something else, such as a tool's signature. */
  readonly open: ("tokens" | "header" | "other")[] = [];
  deepest = 0;
  private reportedOutside = false;

  constructor(private readonly notUnicode: RegExp | undefined) {}

  get takesPairsAsTheyAre(): boolean {
    return !this.notUnicode && this.open.at(-1) === "tokens";
  }

  add(entry: Entry): void {
    if (entry.kind === "pair") this.addPair(entry);
    else if (entry.kind === "open") this.deepest = Math.max(this.deepest, this.open.push(this.enter(entry.key)));
    else if (this.open.pop() === undefined && !this.reportedOutside) {
      this.problems.push({ code: "stray-brace", line: entry.line, reason: "a brace closes no block; remove it" });
    }
  }

  private enter(name: string): "tokens" | "header" | "other" {
    if (this.open.length > 0) return this.open.at(-1) !== "other" && /^tokens$/i.test(name) ? "tokens" : "other";
    if (isLanguageRoot(name) && !isLanguageRoot(this.root ?? "")) this.tokens.length = 0;
    else if (this.root !== undefined) return isLanguageRoot(name) ? "header" : "other";
    this.root = name;
    return isLanguageRoot(name) ? "header" : "tokens";
  }

  private addPair(pair: Pair): void {
    const block = this.open.at(-1);
    if (block === "other" || this.root === undefined) return;
    if (block === "header" && /^language$/i.test(pair.key)) {
      this.language ??= pair.value;
      return;
    }
    if (block === "header" && this.tokens.length === 0) {
      this.settings.push({ key: pair.key, value: pair.value });
      return;
    }
    if (block !== "tokens" && !this.reportedOutside) {
      this.reportedOutside = true;
      const reason = "this token is outside the Tokens block; look for a misplaced brace above it";
      this.problems.push({ code: "stray-brace", line: pair.line, reason });
    }
    this.addToken(pair);
  }

  private addToken(pair: Pair): void {
    const { key, value, line, condition } = pair;
    if (this.notUnicode?.test(key + value)) {
      const reason = "the text is in a legacy code page, which the file does not name; save the file as UTF-8";
      this.problems.push({ code: "not-unicode", line, reason, key: pair.key });
    } else {
      this.tokens.push(condition === undefined ? { key, value, line } : { key, value, line, condition });
    }
  }
}

/** Matches text whose meaning depends on a code page. `undefined` when the file has none. */
function notUnicode(text: string, encoding: TextEncoding): RegExp | undefined {
  const pattern = encoding === "windows-1252" ? /\P{ASCII}/u : /[\udc80-\udcff]/u;
  return pattern.test(text) ? pattern : undefined;
}
