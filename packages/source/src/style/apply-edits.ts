import type { SourceText } from "../text/source-text.js";
import { readStatements } from "./statements.js";

/**
 * Today's sheet with a file of edits. Its rules come last, and so override the game's. A `@define` or `@keyframes`
 * replaces its namesake, and an `@import` joins the others.
 */
export function applyStyleEdits(today: string, file: SourceText): string {
  const read = (css: string, path?: string) =>
    readStatements(css, path).map(({ name, start, end }) => ({ name, text: css.slice(start, end) }));
  const sheet = read(today);
  for (const edit of read(file.unicode, file.path)) {
    const namesake = edit.name.startsWith("@") ? sheet.findLastIndex(({ name }) => name === edit.name) : -1;
    if (namesake >= 0) sheet[namesake] = edit;
    else if (!edit.name.startsWith("@import")) sheet.push(edit);
    else sheet.splice(sheet.findLastIndex(({ name }) => name.startsWith("@import")) + 1, 0, edit);
  }
  return sheet.map(({ text }) => text).join("\n");
}
