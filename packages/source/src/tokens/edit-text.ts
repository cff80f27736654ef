import { FormatError } from "@modmend/binary";
import { groupBy } from "@modmend/binary/internal";
import { readTokenFile, writeTokenFile } from "@modmend/localization";
import type { Token } from "@modmend/localization/internal";
import { idOf } from "@modmend/localization/internal";
import type { Rewrite } from "../format.js";
import { alignByName } from "../text/pair-up.js";
import type { SourceText } from "../text/source-text.js";
import type { Span } from "../text/splices.js";
import { TextEditor } from "../text/text-editor.js";

interface PlacedToken extends Token, Span {
  readonly keyEnd: number;
  /** The text with its quotes. */
  readonly quoted: Span;
}

const TOKENS_OPENING = /(?:"tokens"|\btokens)(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*\{/i;
const NO_TOKENS = { code: "no-tokens", reason: 'it has no tokens. Check that their block is called "Tokens"' };

/** The smallest edit that gives a token file other tokens. A line that cannot be read stays, and keeps its token. */
export function editTokenText(file: SourceText, wanted: readonly Token[]): Rewrite {
  const { text, path } = file;
  const { tokens, problems } = readTokenFile(file.bytes, { file: path });
  const written = groupBy(placeTokens(text, tokens), idOf);
  const unread = new Set(problems.flatMap(({ key }) => (key === undefined ? [] : idOf({ key }))));
  const readable = wanted.filter((token) => written.has(idOf(token)) || !unread.has(idOf(token)));
  const firsts = [...written.values()].map(([first]) => first);
  const { kept, removed, added } = alignByName(firsts, readable, (token: Token) => idOf(token));
  const repeatsOf = (token: Token) => written.get(idOf(token)) ?? [];

  const editor = new TextEditor(text);
  for (const [token, { value }] of kept) {
    if (repeatsOf(token).some((it) => it.value === value)) continue;
    for (const { quoted } of repeatsOf(token)) editor.replace(quoted, `"${value}"`);
  }
  for (const token of removed.flatMap(repeatsOf)) editor.remove(token);
  for (const [after, news] of added) {
    const model = after ?? firsts[0];
    const gap = (model && /^[ \t]+$/.exec(text.slice(model.keyEnd, model.quoted.start))?.[0]) ?? "\t";
    const prints = news.map(
      ({ key, value, condition }) =>
        () =>
          `"${key}"${gap}"${value}"${condition ? ` [${condition}]` : ""}`,
    );
    if (after) editor.insertAfter(after, prints);
    else editor.insertFirst(tokenBlock(text), firsts[0], prints);
  }
  // Of a repeated token, the merge may want another than the last, which is the one that a fingerprint holds.
  const stays = (token: Token) =>
    repeatsOf(token).some(({ value }) => value === token.value) ? repeatsOf(token) : token;
  const slip = problems[0] ?? (tokens.length === 0 ? NO_TOKENS : undefined);
  return {
    edits: [{ file, splices: editor.splices }],
    expected: writeTokenFile({ tokens: readable.flatMap(stays) }),
    slip: slip && new FormatError(slip.code, { file: path, ...slip }),
  };
}

function placeTokens(text: string, tokens: readonly (Token & { line: number })[]): PlacedToken[] {
  const lineStarts = [0, ...[...text.matchAll(/\r|\n/g)].map(({ index }) => index + 1)];
  const past = (pattern: RegExp, offset: number) => {
    pattern.lastIndex = offset;
    return pattern.test(text) ? pattern.lastIndex : offset;
  };
  const [comments, condition] = [/(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y, /[ \t]*\[[^[\]"\n]+\]/y];
  let end = 0;
  return tokens.map((token) => {
    const from = past(comments, Math.max(end, lineStarts[token.line - 1] ?? 0));
    const quotedKey = text.indexOf(`"${token.key}"`, from);
    const isBare = (token.key !== "" && text.startsWith(token.key, from)) || quotedKey < 0;
    const start = isBare ? text.indexOf(token.key, from) : quotedKey;
    const keyEnd = start + token.key.length + (isBare ? 0 : 2);
    const valueStart = past(comments, keyEnd);
    const quoted = { start: valueStart, end: valueStart + token.value.length + (text[valueStart] === '"' ? 2 : 0) };
    end = past(condition, quoted.end);
    return { ...token, start, end, keyEnd, quoted };
  });
}

/** The inside of `Tokens`, or of the only block where a file has no such name. */
function tokenBlock(text: string): Span {
  const opening = TOKENS_OPENING.exec(text) ?? /^[^/\n]*\{/m.exec(text);
  const start = opening ? opening.index + opening[0].length : 0;
  return { start, end: text.indexOf("}", start) };
}
