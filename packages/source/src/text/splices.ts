/** A stretch of a text, as string offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** New text for a span. */
export interface Splice extends Span {
  readonly text: string;
}

/** Applies splices that are in order and do not overlap, to a text or to one span of it. */
export function applySplices(text: string, splices: readonly Splice[], within: Span = { start: 0, end: text.length }) {
  let from = within.start;
  const pieces = splices.map((splice) => {
    const piece = text.slice(from, splice.start) + splice.text;
    from = splice.end;
    return piece;
  });
  return pieces.join("") + text.slice(from, within.end);
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The offset of the line's `\n`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}
