import type { Kv3Value } from "@modmend/kv3";
import { modMembers, type Table } from "./table.js";
import { isMapKey, type Word, type WordSearch, wordsOfTable } from "./vocabulary.js";

/** The words in the rows that a mod answers for. Their paths start at the root of the table. */
export function modWords(table: Table, search: WordSearch): Word[] {
  const { rows, game } = table;
  const names = new Set<unknown>(modMembers(table).map(([name]) => name));
  const words = names.size > 0 ? wordsOfTable(rows, search) : [];
  return words.filter((word) => names.has(word.at[0]) && !isInSharedBranch(word, rows, game));
}

/** A merged row holds the game's very nodes wherever no edit landed. */
function isInSharedBranch(word: Word, rows: Kv3Value, game: Kv3Value): boolean {
  let ours: Kv3Value | undefined = rows;
  let theirs: Kv3Value | undefined = game;
  for (let depth = 0, end = word.at.length - (isMapKey(word) ? 1 : 0); depth < end; depth++) {
    if (ours?.kind !== "object" || theirs?.kind !== "object") return false;
    const key = String(word.at[depth]);
    ours = ours.get(key);
    theirs = theirs.get(key);
    if (ours === theirs) return true;
  }
  return false;
}
