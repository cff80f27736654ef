import { decodeUtf8 } from "./bytes.js";
import { decodeRawText, encodeRawText } from "./raw-text.js";

/** The encodings in which editors save Valve's text files. */
export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Text, with what is needed to write the same bytes again. */
export interface TextFile {
  /** The content, without byte order marks and with its line ends as they were. */
  text: string;
  /** How it was saved. A stray byte in UTF-8 is kept in `text` as a lone surrogate, U+DC80 to U+DCFF. */
  encoding: TextEncoding;
  /** How many byte order marks came first. Real translations have none, one or two. */
  byteOrderMarks: number;
}

// The bytes 0x80 to 0x9F; the others are their own code points. Node 20's TextDecoder gets these wrong, and none encodes.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Decodes a text file as editors save it: UTF-8 or UTF-16, with any number of byte order marks, or Windows-1252. */
export function decodeText(bytes: Uint8Array): TextFile {
  const { marked, encoding } = decodeWithMarks(bytes);
  const text = marked.replace(/^\uFEFF+/, "");
  return { text, encoding, byteOrderMarks: marked.length - text.length };
}

/** The inverse of {@link decodeText}. Text that has outgrown Windows-1252 is written as UTF-8. */
export function encodeText({ text, encoding, byteOrderMarks }: TextFile): Uint8Array {
  const marked = "\uFEFF".repeat(byteOrderMarks) + text;
  if (encoding === "utf-8") return encodeRawText(marked);
  if (encoding === "windows-1252") return encodeWindows1252(marked) ?? encodeRawText(marked);
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

function decodeWithMarks(bytes: Uint8Array): { marked: string; encoding: TextEncoding } {
  const utf16 = utf16Order(bytes);
  if (utf16) return { marked: new TextDecoder(utf16, { ignoreBOM: true }).decode(bytes), encoding: utf16 };
  const marked = decodeUtf8(bytes);
  if (!marked.includes("\uFFFD")) return { marked, encoding: "utf-8" };
  // Steam's localconfig.vdf is UTF-8 with a stray byte or two. In Windows-1252, nearly every accent is such a byte.
  const raw = decodeRawText(bytes);
  const strays = raw.length - raw.replace(/[\udc80-\udcff]+/gu, "").length;
  const wellFormed = raw.replace(/[\0-\x7f]+/g, "").length - strays;
  if (raw.startsWith("\uFEFF") || wellFormed >= strays / 2) return { marked: raw, encoding: "utf-8" };
  const units = Uint16Array.from(bytes, (byte) => WINDOWS_1252.charCodeAt(byte - 0x80) || byte);
  return { marked: new TextDecoder("utf-16le").decode(units), encoding: "windows-1252" };
}

// These files start with an ASCII character, so without a mark UTF-16 shows as a zero in the first two bytes.
function utf16Order([first, second]: Uint8Array): TextEncoding | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

function encodeWindows1252(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const isOwnByte = code < 0x80 || (code >= 0xa0 && code <= 0xff);
    const place = isOwnByte ? 0 : WINDOWS_1252.indexOf(text.charAt(index));
    if (place < 0) return undefined;
    bytes[index] = isOwnByte ? code : 0x80 + place;
  }
  return bytes;
}
