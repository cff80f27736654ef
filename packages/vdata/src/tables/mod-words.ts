import { parentsOf } from "./rows.js";
import { modMembers, type Table } from "./table.js";
import { type Word, type WordSearch, wordsOf } from "./vocabulary.js";

/** The words in the rows that a mod answers for. Their paths start at the root of the table. */
export function modWords(table: Table, search: WordSearch): Word[] {
  return modMembers(table).flatMap(([name, row]) => {
    // Without a game the template's changes were not carried over, and they may well have replaced its words.
    const templates =
      table.game || row.kind !== "object" ? [] : parentsOf(row).flatMap((it) => table.rows.get(it) ?? []);
    const inherited = new Set(templates.flatMap((template) => wordsOf(template, search).map(({ text }) => text)));
    return wordsOf(row, { ...search, except: table.game?.get(name) })
      .filter(({ text }) => !inherited.has(text))
      .map((word) => ({ ...word, at: [name, ...word.at] }));
  });
}
