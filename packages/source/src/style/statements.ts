import { type Clause, splitCss } from "@modmend/hud/internal";
import type { Span } from "../text/splices.js";

/** A rule, an at-rule or a declaration, with its place in the text. */
export interface Statement extends Span {
  /** The selector, the at-rule or the property, without needless white space. */
  readonly name: string;
  /** Equal for statements that differ only in comments and white space. */
  readonly content: string;
  readonly block?: { readonly inside: Span; readonly statements: readonly Statement[] };
}

const TRIVIA = /(?:[\s;]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
const HEAD = /(?:"[^"\n]*"|'[^'\n]*'|url\([^"'()\s;{}]*\)|\/\/.*|\/\*[\s\S]*?\*\/|[^{])*\{/y;

/** Throws a `FormatError`, with the line, for a sheet whose braces or quotes do not match. */
export function readStatements(css: string, file?: string): Statement[] {
  const past = (pattern: RegExp, offset: number) => {
    pattern.lastIndex = offset;
    return pattern.test(css) ? pattern.lastIndex : offset;
  };
  function place(clauses: readonly Clause[], from: number): Statement[] {
    return clauses.map(({ text, block, end }, index) => {
      const start = past(TRIVIA, clauses[index - 1]?.end ?? from);
      if (block) {
        const inside = { start: past(HEAD, start), end: end - 1 };
        const [name, statements] = [tight(text), place(block, inside.start)];
        const content = `${name}{${statements.map((it) => it.content).join("")}}`;
        return { start, end, name, content, block: { inside, statements } };
      }
      const [, property = text, value] = (!text.startsWith("@import") && /^([^:]*):(.*)$/s.exec(text)) || [];
      const name = tight(property);
      // The last declaration of a block needs no semicolon.
      const last = css[end - 1] === ";" ? end : start + css.slice(start, end - 1).trimEnd().length;
      return { start, end: last, name, content: value === undefined ? `${name};` : `${name}: ${tight(value)};` };
    });
  }
  return place(splitCss(css, file), 0);
}

function tight(text: string): string {
  return text.trim().replace(/("[^"]*"|'[^']*')|\s*([,>])\s*|\s+/g, (_, string, mark) => string ?? mark ?? " ");
}
