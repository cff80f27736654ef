import { type Fingerprint, fingerprint, plainTree, type TreeFolder } from "@modmend/history";
import { type Dialect, nameParts, type Part, repeatCounter, subtree } from "./part.js";

// A fingerprint has one row for each part, so that a moved panel is one difference and not a subtree's worth. Rows have
// no order, so each names the row that it follows, or that it is the first in. Stored history depends on this shape.
export const TYPE = "<type";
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
  const addRow = (part: Part, link: string, other: Part) => {
    const names: Name[] = [];
    const members: T[] = [];
    const add = (name: string, value: string) => {
      if (!leaves.has(value)) leaves.set(value, folder.leaf(value));
      names.push(folder.key(name));
      members.push(leaves.get(value) as T);
    };
    for (const { name, value } of part.attributes) add(name, value);
    if (dialect.kind === "layout") add(TYPE, part.tag);
    if (part.script !== undefined) add(SCRIPT, part.script);
    rowNames.push(nameOf(part));
    rows.push(folder.map(names.concat([folder.key(link)]), members.concat([folder.map([nameOf(other)], nothing)])));
  };
  const visit = (parent: Part) =>
    parent.children.forEach((child, index) => {
      if (index === 0) addRow(child, FIRST_IN, parent);
      else addRow(child, AFTER, parent.children[index - 1] as Part);
      visit(child);
    });
  visit(tree);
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
  return subtree(tree).flatMap(({ tag, attributes, script = "" }) => [
    tag,
    script,
    ...attributes.map((it) => it.value),
  ]);
}

export function makeDictionary(words: Iterable<string>): Dictionary {
  const distinct = [...new Set(words)];
  return new Map(digestsOf(distinct).map((digest, index) => [digest, distinct[index] ?? ""]));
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
  const links = new Map<string, string>();
  for (const key of print.names()) {
    // Each row is taken once, so that a forged edit list cannot make a loop.
    const kind = print.get(key)?.get(AFTER) ? AFTER : FIRST_IN;
    if (key !== TOP_ROW) links.set(kind + print.get(key)?.get(kind)?.names()[0], key);
  }
  const childrenOf = (parent: string, depth: number): Part[] => {
    const children: Part[] = [];
    for (let key = links.get(FIRST_IN + parent); key && depth < DEEPEST; key = links.get(AFTER + key)) {
      const row = print.get(key);
      const script = row?.get(SCRIPT);
      const names = row?.names().filter((name) => !name.startsWith("<")) ?? [];
      children.push({
        tag: word(row?.get(TYPE)?.digest ?? key.slice(0, DIGEST_LENGTH)),
        attributes: names.map((name) => ({ name, value: word(row?.get(name)?.digest ?? "") })),
        children: childrenOf(key, depth + 1),
        ...(script && { script: word(script.digest) }),
      });
    }
    return children;
  };
  return { tag: "root", attributes: [], children: childrenOf(TOP_ROW, 0) };
}
