import { FormatError } from "@modmend/binary";

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const SLASH = 0x2f;
const STAR = 0x2a;
const BACKSLASH = 0x5c;
const MAX_QUOTED_LENGTH = 40;
/** How many pieces of an escaped string are gathered before they are joined. */
const MAX_PIECES = 4096;

/** For each ASCII character, 1 when it ends a bare word. */
let wordEnds: Uint8Array | undefined;

/** Reads the tokens of text KV3 by moving an index through it. */
export class Scanner {
  position = 0;
  /** Of the characters of the last word or plain string. */
  hash = 0;
  readonly #wordEnds: Uint8Array;

  constructor(
    readonly text: string,
    readonly file: string | undefined,
  ) {
    wordEnds ??= new Uint8Array(128).map(
      (_, code) => +(code <= SPACE || "{}[]=,'\":|;".includes(String.fromCharCode(code))),
    );
    this.#wordEnds = wordEnds;
  }

  /** Steps over white space and comments, and returns the code of the next character, or -1 at the end. */
  peek(): number {
    const { text } = this;
    for (let at = this.position; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= SPACE) continue;
      if (code === SLASH && this.#startsComment(at)) {
        at = this.#lastOfComment(at);
        continue;
      }
      this.position = at;
      return code;
    }
    this.position = text.length;
    return -1;
  }

  /** Steps over a bare word. `expected` says in an error what should have stood here. */
  skipWord(expected: string): void {
    const { text, position: start } = this;
    const ends = this.#wordEnds;
    let at = start;
    let hash = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < 128 && (ends[code] === 1 || (code === SLASH && this.#startsComment(at)))) break;
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    if (at === start) throw this.unexpected(expected);
    this.position = at;
    this.hash = hash;
  }

  /** Steps over a quoted string. Returns its value only when that is not simply what stands between the quotes. */
  skipString(): string | undefined {
    const { text, position: start } = this;
    const quote = text.charCodeAt(start);
    let escaped = false;
    let hash = 0;
    for (let at = start + 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKSLASH) {
        escaped = true;
        at++;
      } else if (code === quote) {
        if (at === start + 1 && text.startsWith('"""', start)) return this.#longString();
        this.position = at + 1;
        this.hash = hash;
        return escaped ? resolveEscapes(text.slice(start + 1, at)) : undefined;
      }
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    throw this.error("the string that starts here is never closed");
  }

  /** The bytes between `#[` and `]`. */
  blob(): Uint8Array {
    const { text, position: start } = this;
    this.position += 2;
    let bytes = new Uint8Array(16);
    let length = 0;
    while (this.peek() !== 0x5d) {
      const byte = (hexDigit(text.charCodeAt(this.position)) << 4) | hexDigit(text.charCodeAt(this.position + 1));
      if (this.position === text.length) throw this.error("the blob that starts here is never closed", start);
      if (byte < 0) throw this.unexpected("two hexadecimal digits or ]");
      if (length === bytes.length) {
        const grown = new Uint8Array(length * 2);
        grown.set(bytes);
        bytes = grown;
      }
      bytes[length++] = byte;
      this.position += 2;
    }
    this.position++;
    return bytes.slice(0, length);
  }

  unexpected(expected: string): FormatError {
    const next = /^[^\r\n]*/.exec(this.text.slice(this.position, this.position + MAX_QUOTED_LENGTH))?.[0] ?? "";
    return this.error(`expected ${expected}, but found ${next === "" ? "the end of the text" : quoted(next)}`);
  }

  error(reason: string, at = this.position, code = "bad-kv3-text"): FormatError {
    let line = 1;
    let lineStart = 0;
    for (let index = 0; index < at; index++) {
      if (this.text.charCodeAt(index) !== LINE_FEED) continue;
      line++;
      lineStart = index + 1;
    }
    return new FormatError(code, { file: this.file, line, column: at - lineStart + 1, reason });
  }

  /** The line ends after the opening mark and before the closing one are not part of the value. */
  #longString(): string {
    const { text } = this;
    const opening = /[ \t]*\r?\n/y;
    opening.lastIndex = this.position + 3;
    if (!opening.test(text)) throw this.error('a line end must follow the opening """');
    const start = opening.lastIndex;
    const end = text.indexOf('\n"""', start - 1);
    if (end < 0) throw this.error('the string that starts here is never closed by """ at the start of a line');
    this.position = end + 4;
    return text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
  }

  #startsComment(at: number): boolean {
    const next = this.text.charCodeAt(at + 1);
    return next === SLASH || next === STAR;
  }

  #lastOfComment(start: number): number {
    const { text } = this;
    if (text.charCodeAt(start + 1) === SLASH) {
      let end = start;
      while (end < text.length && text[end] !== "\n" && text[end] !== "\r") end++;
      return end;
    }
    const end = text.indexOf("*/", start + 2);
    if (end < 0) throw this.error("the comment that starts here is never closed", start);
    return end + 1;
  }
}

/** Text from the input, short and without control characters, for an error. */
export function quoted(text: string): string {
  return JSON.stringify(text.slice(0, MAX_QUOTED_LENGTH));
}

/** Only \n and \t mean anything. Any other backslash is dropped, so \r is the letter r. */
function resolveEscapes(body: string): string {
  let result = "";
  let pieces: string[] = [];
  let from = 0;
  for (let at = body.indexOf("\\"); at >= 0; at = body.indexOf("\\", from)) {
    const next = body.charAt(at + 1);
    pieces.push(body.slice(from, at), next === "n" ? "\n" : next === "t" ? "\t" : next);
    from = at + 2;
    if (pieces.length < MAX_PIECES) continue;
    result += pieces.join("");
    pieces = [];
  }
  return result + pieces.join("") + body.slice(from);
}

function hexDigit(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const letter = code | 0x20;
  return letter >= 0x61 && letter <= 0x66 ? letter - 0x57 : -1;
}
