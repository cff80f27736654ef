import { encodeUtf8, FormatError } from "@modmend/binary";
import { isLanguageRoot, type Token, type TokenFileContent } from "./token-file.js";

/**
 * Writes a localization file as the game's own are written: UTF-8 with one byte order mark, and one token a line.
 *
 * Values are written as they are given, so a quote inside one must already be `\"`. Throws a {@link FormatError} with
 * the code `invalid-token` for a token that would not read back the same.
 */
export function writeTokenFile(content: TokenFileContent, place: { file?: string } = {}): Uint8Array {
  const { root = "lang", language, settings = [], tokens } = content;
  const print = (indent: string, pairs: readonly Token[]) =>
    pairs.map((pair) => `${indent}${printToken(pair, place)}\n`).join("");
  const header = language === undefined ? settings : [{ key: "Language", value: language }, ...settings];
  const body = isLanguageRoot(root)
    ? `${print("\t", header)}\t"Tokens"\n\t{\n${print("\t\t", tokens)}\t}\n`
    : print("\t", tokens);
  if (!fitsInQuotes(root) || root.includes("\n")) refuse(root, "name", place);
  return encodeUtf8(`\uFEFF"${root}"\n{\n${body}}\n`);
}

function printToken({ key, value, condition }: Token, place: { file?: string }): string {
  if (!fitsInQuotes(key) || key.includes("\n")) refuse(key, "name", place);
  if (!fitsInQuotes(value)) refuse(key, "text", place);
  if (condition === undefined) return `"${key}"\t"${value}"`;
  if (!/^[^[\]"\r\n]{1,256}$/.test(condition)) refuse(key, "condition", place);
  return `"${key}"\t"${value}" [${condition}]`;
}

function fitsInQuotes(raw: string): boolean {
  return !/["\\\r]/.test(raw) || !/["\\\r]/.test(raw.replace(/\\[^\r]/g, ""));
}

function refuse(key: string, part: string, place: { file?: string }): never {
  const reason = `the ${part} of ${JSON.stringify(key)} has an unescaped quote, a final backslash or a stray line end`;
  throw new FormatError("invalid-token", { ...place, reason });
}
