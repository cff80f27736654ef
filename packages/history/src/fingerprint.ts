import { avalanche, type Hash, hashText, hashToHex } from "./hash.js";
import { KeyIndex } from "./key-index.js";

/** A `map` has named members whose order means nothing, a `list` has ordered entries, and a `leaf` has a value. */
export type NodeKind = "map" | "list" | "leaf";

/** The way from the root to a node: names of members and indices of entries. Its first step is the *row*. */
export type TreePath = readonly (string | number)[];

/** A member's name, with its hash. */
export interface Key extends Hash {
  readonly name: string;
}

// Stored history depends on these, and on every constant in `branchOf`.
const SEEDS = { key: 1, map: 2, list: 3 };
/** A larger map gets an index when a name is first looked up in it. */
const MOST_SCANNED = 64;
const NONE: readonly never[] = [];

/**
 * A tree with its names and shape but with a 64-bit hash in place of each value. Every subtree has a hash too, so equal
 * rows compare in one step. Make one with `fingerprint`. It never changes, and trees may share nodes. Equal nodes need
 * not be one object, so compare them by {@link digest} or with `isUnchanged`.
 */
export class Fingerprint {
  /** @internal */
  readonly hi: number;
  /** @internal */
  readonly lo: number;
  /** @internal The hash with every number printed to six decimals. */
  readonly roundedHi: number;
  /** @internal */
  readonly roundedLo: number;
  #index: KeyIndex | undefined;

  /** @internal */
  constructor(
    /** What the node is. */
    readonly kind: NodeKind,
    /** How many leaves it holds. An empty map or list counts as one. */
    readonly leaves: number,
    /** The members of a map, in the order of {@link names}, or the entries of a list. */
    readonly children: readonly Fingerprint[],
    /** @internal One for each member of a map. */
    readonly keys: readonly Key[],
    /** @internal */
    readonly label: string,
    /** @internal A number or switch, as opposed to a name that says which entry of a list this is. */
    readonly isQuantity: boolean,
    exact: Hash,
    rounded: Hash,
  ) {
    this.hi = exact.hi;
    this.lo = exact.lo;
    this.roundedHi = rounded.hi;
    this.roundedLo = rounded.lo;
  }

  /** How many members or entries it has. */
  get size(): number {
    return this.children.length;
  }

  /** @internal Whether printing to six decimals would change something. */
  get hasLongNumbers(): boolean {
    return this.hi !== this.roundedHi || this.lo !== this.roundedLo;
  }

  /** The hash of the whole subtree, as 16 hexadecimal digits. */
  get digest(): string {
    return hashToHex(this);
  }

  /** The names of a map's members. */
  names(): string[] {
    return this.keys.map(({ name }) => name);
  }

  /** A member by name, or an entry by index. */
  get(step: string | number): Fingerprint | undefined {
    const position = typeof step === "string" ? this.positionOf(step) : this.kind === "list" ? step : -1;
    return position < 0 ? undefined : this.children[position];
  }

  /** The node at a path, if the tree has one there. */
  at(path: TreePath): Fingerprint | undefined {
    let node: Fingerprint | undefined = this;
    for (let depth = 0; node && depth < path.length; depth++) node = node.get(path[depth] as string | number);
    return node;
  }

  /** @internal Where a member is among the children, or -1. */
  positionOf(name: string): number {
    if (this.keys.length <= MOST_SCANNED) return this.keys.findIndex((key) => key.name === name);
    return this.positionOfKey(hashText(name, SEEDS.key));
  }

  /** @internal The same by the name's hash. */
  positionOfKey(key: Hash): number {
    const { keys } = this;
    if (keys.length > MOST_SCANNED) {
      this.#index ??= new KeyIndex(keys);
      return this.#index.positionOf(key);
    }
    for (let at = 0; at < keys.length; at++) if (keys[at]?.lo === key.lo && keys[at]?.hi === key.hi) return at;
    return -1;
  }

  /** @internal */
  get hasDistinctKeys(): boolean {
    if (this.keys.length <= MOST_SCANNED)
      return this.keys.every((key, position) => this.positionOfKey(key) === position);
    this.#index ??= new KeyIndex(this.keys);
    return !this.#index.hasRepeats;
  }
}

export function keyOf(name: string): Key {
  const { hi, lo } = hashText(name, SEEDS.key);
  return { name, hi, lo };
}

/** By hash, as a branch's own hash tells its members apart. Comparing the text takes several times as long. */
export function isSameKey(a: Hash | undefined, b: Hash | undefined): boolean {
  return a === b || (a?.lo === b?.lo && a?.hi === b?.hi);
}

export function leafOf(exact: Hash, rounded: Hash, isQuantity: boolean): Fingerprint {
  return new Fingerprint("leaf", 1, NONE, NONE, "", isQuantity, exact, rounded);
}

/** A map, or a list, which has no keys. It keeps the arrays that it is given. */
export function branchOf(
  kind: NodeKind,
  label: string,
  keys: readonly Key[],
  children: readonly Fingerprint[],
): Fingerprint {
  const seed = kind === "map" ? SEEDS.map : SEEDS.list;
  const exact = { hi: label ? hashText(label, seed).hi : seed, lo: children.length };
  const rounded = { ...exact };
  let leaves = 0;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as Fingerprint;
    const key = kind === "map" ? keys[index] : undefined;
    const keyHi = key ? key.hi : Math.imul(index + 1, 0x9e3779b1);
    const keyLo = key ? key.lo : Math.imul(index + 1, 0x7feb352d);
    addMixed(exact, child.hi ^ keyHi, child.lo ^ keyLo);
    addMixed(rounded, child.roundedHi ^ keyHi, child.roundedLo ^ keyLo);
    leaves += child.leaves;
  }
  return new Fingerprint(kind, leaves || 1, children, kind === "map" ? keys : NONE, label, false, exact, rounded);
}

/** A branch's hash is a sum over its children, so that the order of a map's members does not count. */
function addMixed(sum: { hi: number; lo: number }, hi: number, lo: number): void {
  const mixed = avalanche((hi + avalanche(lo)) | 0);
  sum.hi = (sum.hi + mixed) | 0;
  sum.lo = (sum.lo + avalanche((lo + mixed) | 0)) | 0;
}

/** Where a branch's child is in another branch of its kind, or -1. A member is looked for first where it is `expected`. */
export function counterpartOf(branch: Fingerprint, index: number, other: Fingerprint, expected: number): number {
  if (branch.kind === "list") return index < other.size ? index : -1;
  const key = branch.keys[index] as Key;
  return isSameKey(other.keys[expected], key) ? expected : other.positionOfKey(key);
}

/**
 * Tells whether a mod's node is proved to be the game's: every number equals the game's, or the game's six-decimal
 * form, exactly. Authors recompile text that was printed that way. Two absent nodes are unchanged too.
 */
export function isUnchanged(mod: Fingerprint | undefined, game: Fingerprint | undefined): boolean {
  if (!mod || !game) return mod === game;
  if (isIdentical(mod, game) || (mod.hi === game.roundedHi && mod.lo === game.roundedLo)) return true;
  if (mod.kind === "leaf" || !isAlike(mod, game)) return false;
  let isProved = true;
  forEachDifference(mod, game, (_, ours, theirs) => {
    isProved &&= isUnchanged(ours, theirs);
  });
  return isProved;
}

export function isIdentical(a: Fingerprint, b: Fingerprint): boolean {
  return a.hi === b.hi && a.lo === b.lo;
}

/** Equal to six decimals. Enough to find a build or an entry, never to discard a difference. */
export function isAlike(a: Fingerprint | undefined, b: Fingerprint | undefined): boolean {
  return a && b ? a.roundedHi === b.roundedHi && a.roundedLo === b.roundedLo : a === b;
}

/** Whether two nodes are maps, or lists, that can be compared child by child. */
export function areKin(a: Fingerprint, b: Fingerprint): boolean {
  return a.kind !== "leaf" && a.kind === b.kind && a.label === b.label;
}

/**
 * Visits each name or index under which two nodes have different children, or only one has any: the first node's first.
 * Children that differ only beyond six decimals are visited too.
 */
export function forEachDifference(a: Fingerprint | undefined, b: Fingerprint | undefined, visit: Visit): void {
  // Two functions, because Node 20 compiles a second loop before it has run, and then abandons that code at each call.
  const areSameKind = a?.kind === b?.kind;
  const shared = a ? visitChanged(a, areSameKind ? b : undefined, visit) : 0;
  if (b && shared < b.size) visitAdded(areSameKind ? a : undefined, b, visit);
}

type Visit = (step: string | number, inA: Fingerprint | undefined, inB: Fingerprint | undefined) => void;

/** Gives the number of children that both have. */
function visitChanged(a: Fingerprint, b: Fingerprint | undefined, visit: Visit): number {
  let shared = 0;
  for (let index = 0, expected = 0; index < a.size; index++) {
    const ours = a.children[index] as Fingerprint;
    const position = b ? counterpartOf(a, index, b, expected) : -1;
    const theirs = position < 0 ? undefined : b?.children[position];
    if (theirs) {
      shared++;
      expected = position + 1;
    }
    if (!theirs || !isIdentical(ours, theirs)) visit(a.keys[index]?.name ?? index, ours, theirs);
  }
  return shared;
}

function visitAdded(a: Fingerprint | undefined, b: Fingerprint, visit: Visit): void {
  for (let index = 0, expected = 0; index < b.size; index++) {
    const position = a ? counterpartOf(b, index, a, expected) : -1;
    if (position < 0) visit(b.keys[index]?.name ?? index, undefined, b.children[index]);
    else expected = position + 1;
  }
}

/** Prints a path as `row.field[2].name`. A name that is not a plain word is quoted, so no two paths print alike. */
export function formatTreePath(path: TreePath): string {
  return path
    .map((step, index) => {
      if (typeof step === "number") return `[${step}]`;
      return /^[A-Za-z_][\w:/-]*$/.test(step) ? `${index > 0 ? "." : ""}${step}` : `[${JSON.stringify(step)}]`;
    })
    .join("");
}
