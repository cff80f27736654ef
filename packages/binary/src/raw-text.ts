import { concatBytes, decodeUtf8, encodeUtf8 } from "./bytes.js";

/** A byte that is not part of a UTF-8 sequence is carried as this plus its value, which no real text contains. */
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTES = /([\udc80-\udcff]+)/u;
const CHUNK = 8192;

/** Decodes UTF-8 so that {@link encodeRawText} gives the same bytes again, whatever they are. */
export function decodeRawText(bytes: Uint8Array): string {
  const text = decodeUtf8(bytes);
  if (!text.includes("\ufffd")) return text;
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; ) {
    const codePoints: number[] = [];
    while (at < bytes.length && codePoints.length < CHUNK) {
      const length = sequenceLength(bytes, at);
      let codePoint = length > 1 ? (bytes[at] as number) & (0x7f >> length) : (bytes[at] as number);
      for (let next = 1; next < length; next++) codePoint = (codePoint << 6) | ((bytes[at + next] as number) & 0x3f);
      codePoints.push(length === 0 ? ESCAPE_BASE + codePoint : codePoint);
      at += length || 1;
    }
    chunks.push(String.fromCodePoint(...codePoints));
  }
  return chunks.join("");
}

export function encodeRawText(text: string): Uint8Array {
  if (!ESCAPED_BYTES.test(text)) return encodeUtf8(text);
  const bytes = new Uint8Array(text.length * 3);
  const encoder = new TextEncoder();
  const escaped = new RegExp(ESCAPED_BYTES, "gu");
  let from = 0;
  let to = 0;
  for (let run = escaped.exec(text); run; run = escaped.exec(text)) {
    to += encoder.encodeInto(text.slice(from, run.index), bytes.subarray(to)).written;
    for (from = run.index; from < escaped.lastIndex; from++) bytes[to++] = text.charCodeAt(from) - ESCAPE_BASE;
  }
  return concatBytes([bytes.subarray(0, to), encodeUtf8(text.slice(from))]);
}

/** The length of the well-formed sequence at an offset, or 0. Overlong forms and surrogates are not well formed. */
function sequenceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  const second = bytes[at + 1] ?? 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  for (let next = 2; next < length; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return length;
}
