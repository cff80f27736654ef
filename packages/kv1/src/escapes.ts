import { FormatError } from "@modmend/binary";

const MEANINGS: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\\": "\\", '"': '"', "'": "'" };
const SPELLINGS: Readonly<Record<string, string>> = { "\n": "\\n", "\t": "\\t", "\r": "\\r", "\\": "\\\\", '"': '\\"' };

/** Resolves backslash escapes. Valve's own files have backslashes that escape nothing, and those stay. */
export function unescapeText(raw: string): string {
  return raw.includes("\\") ? raw.replace(/\\(.)/g, (whole, letter: string) => MEANINGS[letter] ?? whole) : raw;
}

export function quoteText(text: string, escapes: boolean): string {
  if (escapes) return `"${text.replace(/[\n\t\r\\"]/g, (character) => SPELLINGS[character] ?? character)}"`;
  if (!text.includes('"')) return `"${text}"`;
  throw new FormatError("not-encodable", { reason: "a quotation mark cannot be written in a file without escapes" });
}
