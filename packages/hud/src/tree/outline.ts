import { type Fingerprint, fingerprint, type PlainTree, plainTree } from "@modmend/history";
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
  const keys = rowKeys(tree, dialect);
  const rows = new Map<string, PlainTree>();
  const visit = (part: Part, link?: [string, Part]) => {
    const row = new Map<string, PlainTree>(part.attributes.map(({ name, value }) => [name, value]));
    if (dialect.kind === "layout") row.set(TYPE, part.tag);
    if (part.script !== undefined) row.set(SCRIPT, part.script);
    if (link) row.set(link[0], { [keys.get(link[1]) ?? TOP_ROW]: null });
    if (link) rows.set(keys.get(part) ?? TOP_ROW, row);
    for (const [index, child] of part.children.entries()) {
      const elder = part.children[index - 1];
      visit(child, elder ? [AFTER, elder] : [FIRST_IN, part]);
    }
  };
  visit(tree);
  return fingerprint(plainTree, rows);
}

// A statement's key is the whole hash of its selector, which so needs no leaf of its own.
function rowKeys(tree: Part, dialect: Dialect): Map<Part, string> {
  const isLayout = dialect.kind === "layout";
  const named = isLayout ? [...nameParts(tree, dialect)].slice(1) : tree.children.map((it) => [it, it.tag] as const);
  const digests = digestsOf(named.map(([, name]) => name));
  const number = repeatCounter();
  const length = isLayout ? PANEL_KEY_LENGTH : DIGEST_LENGTH;
  return new Map(named.map(([part], index) => [part, number(digests[index]?.slice(0, length) ?? "")]));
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
