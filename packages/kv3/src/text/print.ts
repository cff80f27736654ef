import { checkLimit } from "@modmend/binary";
import { toHex } from "@modmend/binary/internal";
import { GENERIC_KV3_FORMAT, type Kv3Document } from "../document.js";
import { KV3_LIMITS } from "../limits.js";
import { STRIDE, type Tape } from "../tape/tape.js";
import { flatten } from "../tree/flatten.js";
import type { Kv3Value } from "../tree/nodes.js";
import { printFloat } from "../tree/printable.js";
import { FLAGS, isContainer, Kv3Type, kindOf } from "../wire-types.js";

const TEXT_ENCODING = "encoding:text:version{e21c7f3c-8a33-41c5-9977-a76d3a32aa0d}";
const BARE_KEY = /^[A-Za-z_]\w*$/;
const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t" };
const BLOB_BYTES_PER_LINE = 32;
const MAX_NUMBERS_ON_ONE_LINE = 16;
/** Pieces are joined in batches, so that a large document needs little more memory than its text. */
const MAX_PIECES = 8192;

/** How {@link printKv3Value} lays out a container. */
export interface Kv3PrintOptions {
  /** What each line after the first starts with. The default is nothing. */
  indent?: string;
  /** The line end. The default is a line feed. */
  newline?: string;
  /** Prints everything on one line. */
  compact?: boolean;
}

/** Prints a document as text KV3 with its header. Parsing that gives the same values; text has no widths or packing. */
export function printKv3Text({ root, format, formatName }: Kv3Document): string {
  const name = formatName ?? (format === GENERIC_KV3_FORMAT ? "generic" : "unknown");
  return `<!-- kv3 ${TEXT_ENCODING} format:${name}:version{${format}} -->\n${printKv3Value(root)}\n`;
}

/** Prints one value with its flag, to show it or to splice it into a text. */
export function printKv3Value(value: Kv3Value, options: Kv3PrintOptions = {}): string {
  const { tape, at } = flatten(value);
  const { indent = "", newline = "\n", compact = false } = options;
  const printer = new Printer(tape, compact ? "" : "\t");
  printer.value(at, compact ? " " : newline + indent);
  return printer.finish();
}

class Printer {
  #text = "";
  #length = 0;
  #pieces: string[] = [];

  constructor(
    readonly tape: Tape,
    readonly tab: string,
  ) {}

  finish(): string {
    return this.#text + this.#pieces.join("");
  }

  /** `line` starts a new line at the value's own depth. */
  value(at: number, line: string): void {
    const flag = FLAGS[this.tape.flag(at)];
    if (flag) this.#write(`${flag}:`);
    const type = this.tape.type(at);
    if (type === Kv3Type.Object) this.#object(at, line);
    else if (isContainer(type)) this.#array(at, line);
    else if (type === Kv3Type.Blob) this.#blob(this.tape.blob(at), line);
    else this.#write(printScalar(this.tape, at));
  }

  #object(at: number, line: string): void {
    const { tape } = this;
    const inner = line + this.tab;
    this.#write("{");
    for (let child = at + STRIDE; child < tape.next(at); child = tape.next(child)) {
      const key = tape.key(child);
      this.#write(`${inner}${BARE_KEY.test(key) ? key : printString(key)} = `);
      this.value(child, inner);
    }
    this.#write(tape.low(at) === 0 ? "}" : `${line}}`);
  }

  #array(at: number, line: string): void {
    const { tape } = this;
    const end = tape.next(at);
    const inline = this.tab === "" || isShortNumberList(tape, at);
    const inner = inline ? " " : line + this.tab;
    this.#write("[");
    for (let child = at + STRIDE; child < end; child = tape.next(child)) {
      this.#write(inner);
      this.value(child, inner);
      if (!inline || tape.next(child) < end) this.#write(",");
    }
    this.#write(tape.low(at) === 0 ? "]" : `${inline ? " " : line}]`);
  }

  #blob(bytes: Uint8Array, line: string): void {
    const inline = bytes.length <= BLOB_BYTES_PER_LINE;
    this.#write("#[");
    for (let start = 0; start < bytes.length; start += BLOB_BYTES_PER_LINE) {
      const hex = toHex(bytes.subarray(start, start + BLOB_BYTES_PER_LINE)).toUpperCase();
      this.#write((inline ? " " : line + this.tab) + hex.replace(/..(?=.)/g, "$& "));
    }
    this.#write(`${inline ? " " : line}]`);
  }

  #write(piece: string): void {
    this.#length += piece.length;
    if (this.#length > KV3_LIMITS.bytes) {
      checkLimit("or more characters as text", this.#length, KV3_LIMITS.bytes, { file: this.tape.file });
    }
    if (this.#pieces.push(piece) < MAX_PIECES) return;
    this.#text = this.finish();
    this.#pieces = [];
  }
}

function isShortNumberList(tape: Tape, at: number): boolean {
  if (tape.low(at) > MAX_NUMBERS_ON_ONE_LINE) return false;
  for (let child = at + STRIDE; child < tape.next(at); child += STRIDE) {
    const kind = kindOf(tape.type(child));
    if (kind !== "integer" && kind !== "float") return false;
  }
  return true;
}

function printScalar(tape: Tape, at: number): string {
  const kind = kindOf(tape.type(at));
  if (kind === "string") return printString(tape.string(at));
  if (kind === "float") return printFloat(tape.float(at));
  if (kind === "integer") return String(tape.integer(at));
  return kind === "boolean" ? String(tape.low(at) !== 0) : "null";
}

/** A carriage return has no escape, and is written as it is. */
function printString(text: string): string {
  return `"${text.replace(/[\\"\n\t]/g, (character) => ESCAPES[character] ?? character)}"`;
}
