// Nothing here uses modmend's reader or merge, so that the answer does not depend on what it checks.
import { groupBy } from "@modmend/binary/internal";

/** Texts by lower-cased key. */
export type Texts = ReadonlyMap<string, string>;

// Enough for the game's own files, which have no syntax errors: a comment, or a key and a quoted value.
const COMMENT_OR_PAIR = /\/\/.*|(?:"([^"\n]+)"|([^\s"{}]+))[ \t]*"((?:[^"\\]|\\[\s\S])*)"/g;

export function textsOf(bytes: Uint8Array): Texts {
  const text = new TextDecoder().decode(bytes);
  const body = text.slice(text.indexOf("{", text.search(/"tokens"/i)));
  const texts = new Map<string, string>();
  for (const [, quoted, bare, value = ""] of body.matchAll(COMMENT_OR_PAIR)) {
    const key = quoted ?? bare;
    if (key) texts.set(key.toLowerCase(), value);
  }
  return texts;
}

export function fileOf(texts: Texts): Uint8Array {
  const lines = [...texts].map(([key, value]) => `"${key}" "${value}"\n`);
  return new TextEncoder().encode(`"lang"\n{\n"Tokens"\n{\n${lines.join("")}}\n}\n`);
}

/** An author's edits. `undefined` deletes a token. */
export type Edits = ReadonlyMap<string, string | undefined>;

export function applied(texts: Texts, edits: Edits): Texts {
  const result = new Map(texts);
  for (const [key, value] of edits) {
    if (value === undefined) result.delete(key);
    else result.set(key, value);
  }
  return result;
}

/** One to six changes, up to two additions and up to two deletions. Every other mod edits what the game changes later. */
export function seededEdits(made: Texts, today: Texts, random: () => number): Edits {
  const keys = [...made.keys()];
  const contested = keys.filter((key) => today.get(key) !== made.get(key));
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  const edits = new Map<string, string | undefined>();
  const edit = (among: readonly string[], value: string | undefined) => {
    const key = among[upTo(among.length - 1)];
    if (key !== undefined) edits.set(key, value);
  };
  for (let left = upTo(2); left > 0; left--) edit(keys, undefined);
  for (let left = 1 + upTo(5); left > 0; left--) edit(keys, `Edited text ${left}`);
  if (random() < 0.5) edit(contested, "Edited as the game does later");
  for (let left = upTo(2); left > 0; left--) edits.set(`own_token_${left}`, `Added text ${left}`);
  return edits;
}

/** Translates four tokens in five, and leaves the rest in English. */
export function seededTranslation(made: Texts, random: () => number): Edits {
  return new Map([...made.keys()].filter(() => random() < 0.8).map((key, index) => [key, `Çeviri ${index}`]));
}

/** The author's texts that a result has under a token's new name: one with the old stem, or with the old English. */
export function carriedTexts(made: Texts, today: Texts, edits: Edits, result: Texts): Edits {
  const retired = [...edits].filter(([key, text]) => text !== undefined && !today.has(key));
  const oldNames = groupBy(retired, ([, text]) => text);
  const stem = (key: string) => key.split(":")[0];
  const isCarried = ([key, text]: [string, string]) =>
    today.has(key) &&
    !made.has(key) &&
    oldNames.get(text)?.some(([old]) => stem(old) === stem(key) || made.get(old) === today.get(key));
  return new Map([...result].filter(isCarried));
}

/** How one repair compares with the right answer. */
export interface Score {
  readonly exact: boolean;
  /** The author's changed and added texts, and how many of them are not in the result. */
  readonly edits: number;
  readonly lost: number;
  /** Unedited tokens that the game has changed, added or removed since, and how many of them are now right. */
  readonly stale: number;
  readonly refreshed: number;
  /** The same for only those that the game has reworded. */
  readonly reworded: number;
  readonly rewordedRefreshed: number;
}

export function score(made: Texts, edits: Edits, expected: Texts, result: Texts): Score {
  const isRight = (key: string) => result.get(key) === expected.get(key);
  const authored = [...edits.keys()].filter((key) => edits.get(key) !== undefined);
  const keys = [...new Set([...made.keys(), ...expected.keys(), ...result.keys()])];
  const stale = keys.filter((key) => !edits.has(key) && made.get(key) !== expected.get(key));
  const reworded = stale.filter((key) => made.has(key) && expected.has(key));
  return {
    exact: keys.every(isRight),
    edits: authored.length,
    lost: authored.filter((key) => !isRight(key)).length,
    stale: stale.length,
    refreshed: stale.filter(isRight).length,
    reworded: reworded.length,
    rewordedRefreshed: reworded.filter(isRight).length,
  };
}

export function countDifferences(a: Texts, b: Texts): number {
  return [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key)).length;
}
