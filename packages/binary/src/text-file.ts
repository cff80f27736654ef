import { concatBytes, encodeUtf8 } from "./bytes.js";

/** The encodings in which editors save Valve's text files. */
export type TextEncoding = "utf-8" | "utf-16le" | "utf-16be" | "latin1";

/** Text, with what is needed to write the same bytes again. */
export interface TextFile {
  /** The content, without byte order marks and with its line ends as they were. */
  text: string;
  /** `latin1` stands for bytes that are not Unicode: each became one character, so none is lost. */
  encoding: TextEncoding;
  /** How many byte order marks came first. Real translations have none, one or two. */
  byteOrderMarks: number;
}

/** Decodes a text file as editors save it: UTF-8 or UTF-16, with any number of byte order marks, or a legacy code page. */
export function decodeText(bytes: Uint8Array): TextFile {
  const encoding = sniffEncoding(bytes);
  try {
    const marked = new TextDecoder(encoding, { ignoreBOM: true, fatal: encoding === "utf-8" }).decode(bytes);
    const text = marked.replace(/^\uFEFF+/, "");
    return { text, encoding, byteOrderMarks: marked.length - text.length };
  } catch {
    // TextDecoder's "latin1" is Windows-1252, which does not map every byte back.
    const marked = new TextDecoder("utf-16le").decode(Uint16Array.from(bytes));
    const text = marked.replace(/^(?:\xEF\xBB\xBF)+/, "");
    return { text, encoding: "latin1", byteOrderMarks: (marked.length - text.length) / 3 };
  }
}

/** The inverse of {@link decodeText}. */
export function encodeText({ text, encoding, byteOrderMarks }: TextFile): Uint8Array {
  const marks = "\uFEFF".repeat(byteOrderMarks);
  if (encoding === "utf-8") return encodeUtf8(marks + text);
  if (encoding === "latin1") {
    return concatBytes([encodeUtf8(marks), new Uint8Array(text.length).map((_, index) => text.charCodeAt(index))]);
  }
  const marked = marks + text;
  const view = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    view.setUint16(index * 2, marked.charCodeAt(index), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

// These files start with an ASCII character, so without a mark UTF-16 shows as a zero in the first two bytes.
function sniffEncoding([first, second]: Uint8Array): TextEncoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
