/** A replacement of part of a document's text. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The start of the line, when only blanks stand between it and `offset`. */
export function blankLineStart(text: string, offset: number): number | undefined {
  let start = offset;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  return start === 0 || isBreak(text[start - 1]) ? start : undefined;
}

/** The blanks that open the line holding `offset`. */
export function indentAt(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && !isBreak(text[start - 1])) start--;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? "";
}

/** The line break that ends the line holding `offset`, or else the one that the file uses. */
export function lineBreakAt(text: string, offset: number): string {
  const pattern = /\r\n?|\n/g;
  pattern.lastIndex = offset;
  return (pattern.exec(text) ?? pattern.exec(text))?.[0] ?? "\n";
}

/** Removes a range, with its whole lines when nothing but a `//` comment shares them. */
export function removal(text: string, { start, end }: { start: number; end: number }): Splice {
  const restOfLine = /[ \t]*(?:\/\/[^\r\n]*)?(?:\r\n?|\n|$)/y;
  restOfLine.lastIndex = end;
  const lineStart = blankLineStart(text, start);
  if (lineStart !== undefined && restOfLine.test(text))
    return { start: lineStart, end: restOfLine.lastIndex, text: "" };
  const joinsNeighbours = /\S/.test(text[start - 1] ?? "") && /\S/.test(text[end] ?? "");
  return { start, end, text: joinsNeighbours ? " " : "" };
}

/** Puts lines above the token at `offset`, breaking its line first when something stands before it. */
export function insertion(text: string, offset: number, lines: readonly string[], indent: string): Splice {
  const lineBreak = lineBreakAt(text, offset);
  const body = lines.map((line) => indent + line + lineBreak).join("");
  const start = blankLineStart(text, offset);
  return start === undefined
    ? { start: offset, end: offset, text: lineBreak + body }
    : { start, end: start, text: body };
}

function isBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}
