// Strings and url(…) come first, so that what looks like a comment or white space inside them is kept.
const COMMENTS = /("[^"\n]*"|'[^'\n]*'|url\([^"'()\n]*\))|\/\*[\s\S]*?(?:\*\/|$)|\/\/[^\n]*/g;
const SPACE = /("[^"\n]*"|'[^'\n]*')|\s+/g;

/** Drops comments and the white space that means nothing. Like the game's compiler, it leaves values as they are. */
export function minifyStyle(source: string): string {
  const text = source.replace(COMMENTS, (_, kept?: string) => kept ?? "").trim();
  return text.replace(SPACE, (space: string, kept: string | undefined, offset: number) => {
    const besidePunctuation = /[{};]/.test(text.charAt(offset - 1)) || /[{}]/.test(text.charAt(offset + space.length));
    return kept ?? (besidePunctuation ? "" : " ");
  });
}
