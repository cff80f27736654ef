import type { Kv3Path } from "@modmend/kv3";
import { objectAt, parentsOf } from "./rows.js";
import { modMembers, type Table } from "./table.js";
import { visitWords, type Word } from "./vocabulary.js";

/** A class or an enum name, with the place where a mod has it. */
export interface PlacedWord {
  readonly text: string;
  /** From the root of the table. */
  readonly at: Kv3Path;
  /** The same path within the row, with `*` for indices and for the keys of maps. */
  readonly property: string;
}

/** The words of one kind in the rows that a mod answers for, leaving out those that are `familiar`. */
export function modWords(table: Table, kind: Word["kind"], familiar?: (text: string) => boolean): PlacedWord[] {
  const words: PlacedWord[] = [];
  for (const [name, row] of modMembers(table)) {
    // Without a game the template's changes were not carried over, and they may well have replaced its words.
    const inherited = new Set<string>();
    for (const parent of table.game || row.kind !== "object" ? [] : parentsOf(row)) {
      const template = objectAt(table.rows, parent);
      if (template) visitWords(template, ({ text }) => inherited.add(text));
    }
    visitWords(row, (word) => {
      const { text } = word;
      if (word.kind !== kind || familiar?.(text) || inherited.has(text)) return;
      words.push({ text, at: [name, ...word.cursor.path()], property: word.property() });
    });
  }
  return words;
}
