import { checkLimit, decodeText, FormatError } from "@modmend/binary";
import { isKv3Binary } from "../binary/signature.js";
import { Kv3Document } from "../document.js";
import { KV3_LIMITS } from "../limits.js";
import type { Kv3Path } from "../path.js";
import { STRIDE } from "../tape/tape.js";
import { valueAt } from "../tree/nodes.js";
import { Scanner } from "./scanner.js";
import { TreeParser } from "./tree-parser.js";

/** Where a value stands in its text, as string offsets. */
export interface Kv3Span {
  /** The first character of the member's key. The same as `start` for an item or the root. */
  readonly keyStart: number;
  /** The first character of the value, or of its flag. */
  readonly start: number;
  /** Just after the value's last character. */
  readonly end: number;
}

/** A parsed text that knows where each of its values stands. */
export interface Kv3Source {
  readonly document: Kv3Document;
  /** The place of the value at a path, or `undefined` when there is none. */
  span(path: Kv3Path): Kv3Span | undefined;
}

const FORMAT = /\bformat:([^:\s]{1,64}):version\{([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\}/i;
const MAX_HEADER_LENGTH = 1024;

/**
 * Parses text KV3, from a string or from a file's bytes in UTF-8 or UTF-16. Values get the wire types that Valve's
 * compiler would give them. An object may come without the header. Throws a {@link FormatError} with the line and column.
 */
export function parseKv3Text(input: string | Uint8Array, options: { file?: string | undefined } = {}): Kv3Document {
  checkLimit("characters", input.length, KV3_LIMITS.bytes, options);
  return parse(typeof input === "string" ? input : textOf(input, options.file), options.file).document;
}

/** As {@link parseKv3Text}, for editing a text by splicing, which leaves every other character as it was. */
export function parseKv3Source(text: string, options: { file?: string | undefined } = {}): Kv3Source {
  checkLimit("characters", text.length, KV3_LIMITS.bytes, options);
  const spans: number[] = [];
  const { document, tape } = parse(text, options.file, spans);
  return {
    document,
    span(path) {
      const at = tape.find(path);
      if (at === undefined) return undefined;
      const slot = (at / STRIDE) * 3;
      const [keyStart = 0, start = 0, end = 0] = spans.slice(slot, slot + 3);
      return { keyStart, start, end };
    },
  };
}

function parse(text: string, file: string | undefined, spans?: number[]) {
  const scanner = new Scanner(text, file);
  const header = readHeader(scanner);
  const parser = new TreeParser(scanner, spans);
  parser.value(0, 1);
  if (scanner.peek() >= 0) throw scanner.unexpected("nothing after the root value");
  const tape = parser.tape.finish();
  return { tape, document: new Kv3Document(valueAt(tape, 0), { ...header, file }) };
}

function readHeader(scanner: Scanner): { format?: string; formatName?: string } {
  while (scanner.text[scanner.position] === "\ufeff") scanner.position++;
  scanner.peek();
  const start = scanner.text.slice(scanner.position, scanner.position + MAX_HEADER_LENGTH);
  if (start.startsWith("{")) return {};
  if (!/^<!--\s*kv3\s/i.test(start)) {
    throw scanner.error("this is not text KV3: it starts with neither <!-- kv3 nor {", undefined, "not-kv3");
  }
  const end = start.indexOf("-->");
  const [, formatName, format] = FORMAT.exec(start.slice(0, Math.max(end, 0))) ?? [];
  if (!format) throw scanner.error("the header should end with format:NAME:version{GUID} -->");
  scanner.position += end + "-->".length;
  return { format: format.toLowerCase(), formatName };
}

function textOf(bytes: Uint8Array, file: string | undefined): string {
  if (isKv3Binary(bytes)) throw new FormatError("not-kv3", { file, reason: "this is binary KV3, not text" });
  return decodeText(bytes).text;
}
