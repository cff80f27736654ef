import type { Kv1Block, Kv1Document, Kv1Entry, Kv1Pair } from "./document.js";
import { quoteText } from "./escapes.js";
import { indentAt, insertion, removal, type Splice } from "./lines.js";
import type { Kv1Json } from "./look-up.js";
import { parseDecoded } from "./parse.js";
import { printLines } from "./print.js";
import type { Kv1Token } from "./tokenize.js";

/** New entries: plain data to be quoted, or lines of KeyValues text to be taken as they are. */
export type Kv1Content = Kv1Json | readonly string[];

/** One change. Its entries and tokens must come from the document being edited. */
export type Kv1Edit =
  | { set: Kv1Pair; value: string }
  | { set: Kv1Pair; raw: string }
  | { remove: Kv1Entry | Kv1Token }
  | { insert: Kv1Content; before: Kv1Entry | Kv1Token }
  | { append: Kv1Content; to?: Kv1Block };

/**
 * Applies edits and returns the new document, in which no other byte differs.
 *
 * - `set` replaces a value; `raw` goes between the quotes unescaped.
 * - `remove` takes an entry or a comment out, with its line and end-of-line comment when it stands alone.
 * - `insert` and `append` add lines with the indent and line ending of their neighbours.
 *
 * Throws a `FormatError` when the result would not parse, and a `RangeError` when edits overlap.
 */
export function editKv1(document: Kv1Document, edits: readonly Kv1Edit[]): Kv1Document {
  const splices = edits.map((edit) => toSplice(document, edit)).sort((a, b) => a.start - b.start || a.end - b.end);
  let text = "";
  let copied = 0;
  for (const splice of splices) {
    if (splice.start < copied) throw new RangeError(`Two KeyValues edits overlap at offset ${splice.start}`);
    text += document.text.slice(copied, splice.start) + splice.text;
    copied = splice.end;
  }
  return parseDecoded({ ...document, text: text + document.text.slice(copied) }, document);
}

function toSplice(document: Kv1Document, edit: Kv1Edit): Splice {
  const { text } = document;
  if ("remove" in edit) return removal(text, edit.remove);
  if ("set" in edit) {
    const { start, end, kind } = edit.set.valueToken;
    if ("raw" in edit) return { start, end, text: `"${edit.raw}"` };
    const staysBare = kind === "bare" && /^[\w.*-][\w.*/-]*$/.test(edit.value);
    return { start, end, text: staysBare ? edit.value : quoteText(edit.value, document.escapes) };
  }
  if ("insert" in edit) {
    return insertion(text, edit.before.start, toLines(document, edit.insert), indentAt(text, edit.before.start));
  }
  const lines = toLines(document, edit.append);
  if (!edit.to) return insertion(text, text.length, lines, "");
  const sibling = edit.to.entries.at(-1);
  const indent = sibling ? indentAt(text, sibling.start) : `${indentAt(text, edit.to.start)}\t`;
  return insertion(text, edit.to.close.start, lines, indent);
}

function toLines(document: Kv1Document, content: Kv1Content): readonly string[] {
  return isLines(content) ? content : printLines(content, document.escapes);
}

function isLines(content: Kv1Content): content is readonly string[] {
  return Array.isArray(content);
}
