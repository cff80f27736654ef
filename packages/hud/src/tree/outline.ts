import type { Fingerprint } from "@modmend/history";
import { fingerprint, plainTree } from "@modmend/history";
import type { TreeFolder } from "@modmend/history/internal";
import { type Dialect, nameParts, type Part, repeatCounter, subtree, type Value } from "./part.js";

// A fingerprint has one row for each part, so that a moved panel is one difference and not a subtree's worth. Rows have
// no order, so each names the row that it follows, or that it is the first in. Stored history depends on this shape.
const TYPE = "<type";
const SCRIPT = "<script";
const AFTER = "<after";
const FIRST_IN = "<in";
const TOP_ROW = "top";
const DIGEST_LENGTH = 16;
const PANEL_KEY_LENGTH = 8;
const DEEPEST = 100;

/** Starts a word of which only the hash is known. No layout or sheet has this character. */
const UNKNOWN = "\0";

/** Words by their hashes. */
export type Dictionary = ReadonlyMap<string, string>;

export function digestsOf(words: readonly string[]): string[] {
  return fingerprint(plainTree, words).children.map(({ digest }) => digest);
}

/** Hashes a tree. Only the names of attributes and properties stay readable. */
export function fingerprintTree(tree: Part, dialect: Dialect): Fingerprint {
  return fingerprint({ ...plainTree, fold: (_, folder) => foldRows(tree, dialect, folder) }, null);
}

function foldRows<Name, T>(tree: Part, dialect: Dialect, folder: TreeFolder<Name, T>): T {
  const keys = rowKeys(tree, dialect);
  const nameOf = (part: Part) => folder.key(keys.get(part) ?? TOP_ROW);
  const nothing = [folder.leaf(null)];
  const leaves = new Map<string, T>();
  const rowNames: Name[] = [];
  const rows: T[] = [];
  const leafOf = (value: string) => {
    let leaf = leaves.get(value);
    if (leaf === undefined) {
      leaf = folder.leaf(value);
      leaves.set(value, leaf);
    }
    return leaf;
  };
  const addRow = ({ tag, attributes, script }: Part, link: string, other: Name) => {
    const values = [...attributes];
    if (dialect.kind === "layout") values.push({ name: TYPE, value: tag });
    if (script !== undefined) values.push({ name: SCRIPT, value: script });
    const names = [...values.map(({ name }) => folder.key(name)), folder.key(link)];
    rows.push(folder.map(names, [...values.map(({ value }) => leafOf(value)), folder.map([other], nothing)]));
  };
  const visit = ({ children }: Part, parentName: Name) => {
    for (let index = 0, other = parentName; index < children.length; index++) {
      const child = children[index] as Part;
      addRow(child, index === 0 ? FIRST_IN : AFTER, other);
      other = nameOf(child);
      rowNames.push(other);
      visit(child, other);
    }
  };
  visit(tree, nameOf(tree));
  return folder.map(rowNames, rows);
}

// A statement's key is the whole hash of its selector, which so needs no leaf of its own.
function rowKeys(tree: Part, dialect: Dialect): Map<Part, string> {
  const isLayout = dialect.kind === "layout";
  const names = isLayout ? nameParts(tree, dialect) : undefined;
  const parts = names ? [...names.keys()].slice(1) : tree.children;
  const digests = digestsOf(parts.map((part) => names?.get(part) ?? part.tag));
  const number = repeatCounter();
  const length = isLayout ? PANEL_KEY_LENGTH : DIGEST_LENGTH;
  const keys = new Map<Part, string>();
  parts.forEach((part, index) => void keys.set(part, number(digests[index]?.slice(0, length) ?? "")));
  return keys;
}

/**
 * Whether a mod differs from `nearest` in something that `neighbour` changes too. An author and the game who insert at
 * one place both change the link of the part after it, which says nothing unless they give it the same one.
 */
export function isContested(mod: Fingerprint, nearest: Fingerprint, neighbour: Fingerprint): boolean {
  const linkOf = (row?: Fingerprint) => `${row?.get(AFTER)?.digest} ${row?.get(FIRST_IN)?.digest}`;
  return [...new Set([...nearest.names(), ...neighbour.names()])].some((key) => {
    const [ours, near, other] = [mod.get(key), nearest.get(key), neighbour.get(key)];
    if (ours?.digest === near?.digest || near?.digest === other?.digest) return false;
    if (!ours || !near) return true;
    if (linkOf(ours) !== linkOf(near) && linkOf(ours) === linkOf(other)) return true;
    const names = [ours, near, other].flatMap((row) => row?.names() ?? []);
    return names.some((name) => {
      const digest = near.get(name)?.digest;
      return (
        name !== AFTER && name !== FIRST_IN && ours.get(name)?.digest !== digest && other?.get(name)?.digest !== digest
      );
    });
  });
}

export function wordsIn(tree: Part): string[] {
  const words = new Set<string>();
  const addValue = ({ value }: Value) => void words.add(value);
  subtree(tree).forEach(({ tag, attributes, script = "" }) => {
    words.add(tag).add(script);
    attributes.forEach(addValue);
  });
  return [...words];
}

export function makeDictionary(words: Iterable<string>): Dictionary {
  const distinct = [...new Set(words)];
  const dictionary = new Map<string, string>();
  digestsOf(distinct).forEach((digest, index) => void dictionary.set(digest, distinct[index] ?? ""));
  return dictionary;
}

export function isKnownWord(word: string): boolean {
  return !word.includes(UNKNOWN);
}

/**
 * Rebuilds a tree from its fingerprint. Words that the dictionary has come back, and each other word becomes a
 * stand-in that equals only itself, which is all that a three-way comparison needs of a baseline.
 */
export function restoreTree(print: Fingerprint, dictionary: Dictionary): Part {
  const word = (digest: string) => dictionary.get(digest) ?? UNKNOWN + digest;
  const keys = print.names();
  const [followers, firsts] = [new Map<string | undefined, number>(), new Map<string | undefined, number>()];
  const rows = print.kind === "map" ? print.children : [];
  rows.forEach((row, index) => {
    const after = row.get(AFTER);
    if (keys[index] !== TOP_ROW) (after ? followers : firsts).set((after ?? row.get(FIRST_IN))?.names()[0], index);
  });
  // Each row is taken once, so that a forged edit list cannot make a loop.
  const take = (links: typeof firsts, key: string | undefined) => {
    const index = links.get(key);
    links.delete(key);
    return index;
  };
  const partAt = (index: number, depth: number): Part => {
    const [key, row] = [keys[index] as string, rows[index] as Fingerprint];
    const attributes: Value[] = [];
    row.names().forEach((name) => {
      if (!name.startsWith("<")) attributes.push({ name, value: word(row.get(name)?.digest ?? "") });
    });
    const tag = word(row.get(TYPE)?.digest ?? key.slice(0, DIGEST_LENGTH));
    const script = row.get(SCRIPT);
    const part = { tag, attributes, children: childrenOf(key, depth + 1) };
    return script ? { ...part, script: word(script.digest) } : part;
  };
  const childrenOf = (parent: string, depth: number): Part[] => {
    const children: Part[] = [];
    let index = depth < DEEPEST ? take(firsts, parent) : undefined;
    for (; index !== undefined && keys[index]; index = take(followers, keys[index]))
      children.push(partAt(index, depth));
    return children;
  };
  return { tag: "root", attributes: [], children: childrenOf(TOP_ROW, 0) };
}
