import type { TextFile } from "@modmend/binary";
import { checkLimit, decodeText, encodeText, encodeUtf8, FormatError } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { Kv1Document, Kv1Entry } from "./document.js";
import { KV1_LIMITS } from "./limits.js";
import { type Kv1Options, type Kv1Token, tokenizeKv1 } from "./tokenize.js";

/**
 * Parses KeyValues text. Bytes may be UTF-8, UTF-16 or Windows-1252, with any number of byte order marks.
 * Throws a {@link FormatError} that names the line of the first fault.
 */
export function parseKv1(input: Uint8Array | string, options: Kv1Options = {}): Kv1Document {
  checkLimit("bytes", input.length, KV1_LIMITS.size, { file: options.file });
  const bytes = typeof input === "string" ? encodeUtf8(input) : input;
  const source = decodeText(bytes);
  if (source.encoding.startsWith("utf-16") && source.text.includes("\uFFFD")) {
    const reason = "it starts as UTF-16 text but holds other data; save it again as UTF-8";
    if (!equalBytes(encodeText(source), bytes)) throw new FormatError("bad-encoding", { file: options.file, reason });
  }
  return parseDecoded(source, options);
}

/** The bytes of a document, in the encoding it was read in. An unedited document gives its input again. */
export function encodeKv1(document: Kv1Document): Uint8Array {
  return encodeText(document);
}

export function parseDecoded(source: TextFile, { file, escapes = true }: Kv1Options): Kv1Document {
  const { text, encoding, byteOrderMarks } = source;
  const parser = new Parser(text, { file, escapes });
  return { text, encoding, byteOrderMarks, file, escapes, entries: parser.entries(0), comments: parser.comments };
}

class Parser {
  readonly comments: Kv1Token[] = [];
  readonly #tokens: Iterator<Kv1Token, void>;
  readonly #file: string | undefined;
  #next: Kv1Token | undefined;
  #count = 0;

  constructor(text: string, options: Kv1Options) {
    this.#tokens = tokenizeKv1(text, options);
    this.#file = options.file;
    this.#take();
  }

  entries(depth: number): Kv1Entry[] {
    const entries: Kv1Entry[] = [];
    while (this.#next && (depth === 0 || this.#next.kind !== "close")) entries.push(this.#entry(this.#next, depth));
    return entries;
  }

  #entry(keyToken: Kv1Token, depth: number): Kv1Entry {
    if (!isString(keyToken)) {
      const found = keyToken.kind === "condition" ? "a condition" : keyToken.raw;
      throw this.#error("unexpected-token", keyToken, `a key is expected here, but there is ${found}`);
    }
    this.#countOne();
    this.#take();
    const { line, start } = keyToken;
    const key = keyToken.text;
    const leading = this.#condition();
    const body = this.#take();
    if (body?.kind !== "open" && !(body && isString(body))) {
      throw this.#error("missing-value", keyToken, `the key ${excerpt(key)} has no value`);
    }
    const block = body.kind === "open" ? this.#block(keyToken, body, depth + 1) : undefined;
    const trailing = leading ? undefined : this.#condition();
    const condition = (leading ?? trailing)?.raw.trim();
    const end = (trailing ?? block?.close ?? body).end;
    return block
      ? { kind: "block", key, keyToken, condition, line, start, end, ...block }
      : { kind: "pair", key, keyToken, condition, line, start, end, value: body.text, valueToken: body };
  }

  #block(key: Kv1Token, open: Kv1Token, depth: number) {
    checkLimit("levels of nesting", depth, KV1_LIMITS.depth, { file: this.#file });
    const entries = this.entries(depth);
    const close = this.#take();
    if (close) return { open, entries, close };
    throw this.#error("unclosed-block", open, `the { of ${excerpt(key.text)} has no matching }`);
  }

  #condition(): Kv1Token | undefined {
    return this.#next?.kind === "condition" ? this.#take() : undefined;
  }

  #take(): Kv1Token | undefined {
    const taken = this.#next;
    for (;;) {
      this.#next = this.#tokens.next().value ?? undefined;
      if (this.#next?.kind !== "comment") return taken;
      this.#countOne();
      this.comments.push(this.#next);
    }
  }

  #countOne(): void {
    if (++this.#count > KV1_LIMITS.entries) {
      const reason = `it has more than ${KV1_LIMITS.entries} entries and comments, which is the limit`;
      throw new FormatError("limit-exceeded", { file: this.#file, reason });
    }
  }

  #error(code: string, { line }: Kv1Token, reason: string): FormatError {
    return new FormatError(code, { file: this.#file, line, reason });
  }
}

function isString({ kind }: Kv1Token): boolean {
  return kind === "quoted" || kind === "bare";
}

function excerpt(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
