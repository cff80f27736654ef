import { decodeText, encodeText, FormatError, type TextFile } from "@modmend/binary";
import { applySplices, type Splice } from "./splices.js";

/** A text file as its author saved it. `text` has `\n` for every line end, so that they change no result. */
export class SourceText {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly #saved: TextFile;

  constructor(bytes: Uint8Array, path: string) {
    this.path = path;
    this.bytes = bytes;
    this.#saved = decodeText(bytes);
    const { text } = this.#saved;
    // A KV3 string has no escape for a carriage return, so a lone one is content.
    this.text = text.replaceAll(text.includes("\n") ? "\r\n" : "\r", "\n");
  }

  /** The text, for a compiler, which would put U+FFFD in place of a byte that is not UTF-8. */
  get unicode(): string {
    const stray = this.text.search(/\p{Cs}/u);
    if (stray >= 0) throw this.error("not-unicode", "a character here is not UTF-8. Type it again", stray);
    return this.text;
  }

  error(code: string, reason: string, offset: number): FormatError {
    return new FormatError(code, { file: this.path, line: this.text.slice(0, offset).split("\n").length, reason });
  }

  /** The file after some splices to `text`, in its own encoding. Every line that stays keeps its line end. */
  bytesAfter(splices: readonly Splice[]): Uint8Array {
    const saved = this.#saved.text;
    const newline = /\r?\n/.exec(saved)?.[0] ?? (saved.includes("\r") ? "\r" : "\n");
    let [at, extra] = [0, 0];
    const savedOffset = (offset: number) => {
      for (; at < offset; at++) if (saved.startsWith("\r\n", at + extra)) extra++;
      return offset + extra;
    };
    const moved = splices.map(({ start, end, text }) => {
      return { start: savedOffset(start), end: savedOffset(end), text: text.replaceAll("\n", newline) };
    });
    return encodeText({ ...this.#saved, text: applySplices(saved, moved) });
  }
}

/** The smallest edit to one file. */
export interface TextEdit {
  readonly file: SourceText;
  readonly splices: readonly Splice[];
}
