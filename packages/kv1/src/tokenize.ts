import { FormatError } from "@modmend/binary";
import { unescapeText } from "./escapes.js";

/** How KeyValues text is read. */
export interface Kv1Options {
  /** The name given in errors. */
  file?: string | undefined;
  /**
   * Whether a backslash in quotes starts an escape. The file does not say, so its reader must know: Steam's files and
   * token files have escapes, `gameinfo.gi` and `addoninfo.txt` do not. The default is `true`.
   */
  escapes?: boolean | undefined;
}

/** A piece of KeyValues text. Offsets count UTF-16 code units of the decoded text. */
export interface Kv1Token {
  /** `quoted` and `bare` are the two ways to write a key or a value. */
  readonly kind: "quoted" | "bare" | "open" | "close" | "condition" | "comment";
  /** The content as written, without its quotes, brackets or comment marks. */
  readonly raw: string;
  /** The content with its escapes resolved. */
  readonly text: string;
  /** Offset of the first character, quotes included. */
  readonly start: number;
  /** Offset after the last character. */
  readonly end: number;
  /** The line on which it starts, counted from 1. */
  readonly line: number;
}

const [LINE_FEED, RETURN, SPACE, QUOTE, BACKSLASH, BYTE_ORDER_MARK] = [10, 13, 32, 34, 92, 0xfeff];
const LINE_COMMENT = /\/\/[^\r\n]*/y;
const CONDITION_START = /\[[ \t!(]{0,32}\$/y;
const CONDITION = /\[[^\]\r\n]*\]/y;
const BARE_END = /[\0- "{}]|\[!?\$|$/g;

/**
 * Splits text into tokens, comments included, without checking its structure.
 * Throws an `unclosed-string`, `unclosed-comment` or `unclosed-condition` {@link FormatError} on reaching one.
 */
export function* tokenizeKv1(text: string, options: Kv1Options = {}): Generator<Kv1Token, void> {
  let line = 1;
  let tokenEnd = 0;
  for (let offset = 0; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === LINE_FEED || (code === RETURN && text.charCodeAt(offset + 1) !== LINE_FEED)) line++;
    if (offset < tokenEnd || code <= SPACE || code === BYTE_ORDER_MARK) continue;
    const token = readToken(text, offset, line, options);
    tokenEnd = token.end;
    yield token;
  }
}

function readToken(text: string, start: number, line: number, { file, escapes = true }: Kv1Options): Kv1Token {
  const token = (kind: Kv1Token["kind"], end: number, opening = 0, closing = 0): Kv1Token => {
    if (end < start) {
      const what = kind === "quoted" ? "string" : kind;
      throw new FormatError(`unclosed-${what}`, { file, line, reason: `the ${what} that starts here is never closed` });
    }
    const raw = text.slice(start + opening, end - closing);
    return { kind, raw, text: kind === "quoted" && escapes ? unescapeText(raw) : raw, start, end, line };
  };
  const first = text[start];
  if (first === '"') return token("quoted", stringEnd(text, start, escapes), 1, 1);
  if (first === "{") return token("open", start + 1);
  if (first === "}") return token("close", start + 1);
  if (text.startsWith("//", start)) return token("comment", matchEnd(LINE_COMMENT, text, start), 2);
  if (text.startsWith("/*", start)) {
    const closing = text.indexOf("*/", start + 2);
    return token("comment", closing < 0 ? -1 : closing + 2, 2, 2);
  }
  if (matchEnd(CONDITION_START, text, start) > 0) return token("condition", matchEnd(CONDITION, text, start), 1, 1);
  BARE_END.lastIndex = start + 1;
  return token("bare", BARE_END.exec(text)?.index ?? text.length);
}

function stringEnd(text: string, start: number, escapes: boolean): number {
  for (let offset = start + 1; offset < text.length; offset++) {
    const code = text.charCodeAt(offset);
    if (code === QUOTE) return offset + 1;
    if (code === BACKSLASH && escapes) offset++;
  }
  return -1;
}

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : -1;
}
