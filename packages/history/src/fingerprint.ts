import { avalanche, type Hash, hashText, hashToHex } from "./hash.js";
import { positionAmong } from "./key-index.js";

/** A `map` has named members whose order means nothing, a `list` has ordered entries, and a `leaf` has a value. */
export type NodeKind = "map" | "list" | "leaf";

/** The way from the root to a node: names of members and indices of entries. Its first step is the *row*. */
export type TreePath = readonly (string | number)[];

/** A member's name with its hash. */
export interface Key extends Hash {
  readonly name: string;
  /** While a tree is hashed, the number of the last map that had it: that finds repeats without a set for each map. */
  lastMap: number;
}

const NONE: readonly never[] = [];
const SEEDS = { key: 1, map: 2, list: 3 };
const SCANNED_KEYS = 200;
// One name is mostly asked of several trees in a row.
let lastKey: Key | undefined;

/**
 * A tree with its names and shape but with a 64-bit hash in place of each value. Every subtree has a hash too, so equal
 * rows compare in one step. Make one with `fingerprint`.
 */
export class Fingerprint {
  private constructor(
    /** What the node is. */
    readonly kind: NodeKind,
    /** How many leaves it holds. An empty map or list counts as one. */
    readonly leaves: number,
    /** The members of a map, in the order of {@link names}, or the entries of a list. */
    readonly children: readonly Fingerprint[],
    /** @internal */
    readonly keys: readonly Key[],
    /** @internal */
    readonly label: string,
    /** @internal A number or switch, as opposed to a name that says which entry of a list this is. */
    readonly isQuantity: boolean,
    /** @internal */
    readonly hi: number,
    /** @internal */
    readonly lo: number,
    /** @internal The hash with every number printed to six decimals. */
    readonly roundedHi: number,
    /** @internal */
    readonly roundedLo: number,
  ) {}

  /** @internal */
  static leaf(exact: Hash, rounded: Hash, isQuantity: boolean): Fingerprint {
    return new Fingerprint("leaf", 1, NONE, NONE, "", isQuantity, exact.hi, exact.lo, rounded.hi, rounded.lo);
  }

  /** @internal A map when there are `keys`, else a list. */
  static branch(label: string, keys: readonly Key[] | undefined, children: readonly Fingerprint[]): Fingerprint {
    const kind = keys ? "map" : "list";
    let hi = label ? hashText(label, SEEDS[kind]).hi : SEEDS[kind];
    let lo = children.length;
    let roundedHi = hi;
    let roundedLo = lo;
    let leaves = 0;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Fingerprint;
      const key = keys?.[index];
      const keyHi = key ? key.hi : Math.imul(index + 1, 0x9e3779b1);
      const keyLo = key ? key.lo : Math.imul(index + 1, 0x7feb352d);
      // A sum of mixed pairs, so that the order of a map's members does not count.
      let mixedHi = avalanche(((child.hi ^ keyHi) + avalanche(child.lo ^ keyLo)) | 0);
      let mixedLo = avalanche(((child.lo ^ keyLo) + mixedHi) | 0);
      hi = (hi + mixedHi) | 0;
      lo = (lo + mixedLo) | 0;
      if (child.hasLongNumbers) {
        mixedHi = avalanche(((child.roundedHi ^ keyHi) + avalanche(child.roundedLo ^ keyLo)) | 0);
        mixedLo = avalanche(((child.roundedLo ^ keyLo) + mixedHi) | 0);
      }
      roundedHi = (roundedHi + mixedHi) | 0;
      roundedLo = (roundedLo + mixedLo) | 0;
      leaves += child.leaves;
    }
    return new Fingerprint(kind, leaves || 1, children, keys ?? NONE, label, false, hi, lo, roundedHi, roundedLo);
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
    return this.keys.map((key) => key.name);
  }

  /** A member by name, or an entry by index. */
  get(step: string | number): Fingerprint | undefined {
    if (typeof step === "number") return this.kind === "list" && step >= 0 ? this.children[step] : undefined;
    const index = this.indexOf(step);
    return index < 0 ? undefined : this.children[index];
  }

  /** The node at a path, if the tree has one there. */
  at(path: TreePath): Fingerprint | undefined {
    return path.reduce<Fingerprint | undefined>((node, step) => node?.get(step), this);
  }

  /** @internal The position of a member, or -1. */
  indexOf(name: string): number {
    const { keys } = this;
    if (keys.length <= SCANNED_KEYS) {
      for (let position = 0; position < keys.length; position++)
        if ((keys[position] as Key).name === name) return position;
      return -1;
    }
    if (lastKey?.name !== name) lastKey = makeKey(name);
    return positionAmong(keys, lastKey);
  }

  /** @internal The position of a member, or -1, trying first where it is expected. */
  find(key: Key, expected: number): number {
    const { keys } = this;
    if (expected < keys.length && isSameKey(keys[expected] as Key, key)) return expected;
    if (expected + 1 < keys.length && isSameKey(keys[expected + 1] as Key, key)) return expected + 1;
    if (keys.length > SCANNED_KEYS) return positionAmong(keys, key);
    for (let position = 0; position < keys.length; position++)
      if (isSameKey(keys[position] as Key, key)) return position;
    return -1;
  }

  /** @internal A member by its key, trying first where it is expected. */
  member(key: Key, expected: number): Fingerprint | undefined {
    const position = this.find(key, expected);
    return position < 0 ? undefined : this.children[position];
  }
}

function isSameKey(a: Key, b: Key): boolean {
  return a.lo === b.lo && a.hi === b.hi;
}

export function makeKey(name: string): Key {
  const { hi, lo } = hashText(name, SEEDS.key);
  return { name, hi, lo, lastMap: 0 };
}

/** A map like `model` with other members, one for each of `keys`. Those that are `undefined` are left out. */
export function mapOf(
  model: Fingerprint,
  members: readonly (Fingerprint | undefined)[],
  keys = model.keys,
): Fingerprint {
  if (!members.includes(undefined)) return Fingerprint.branch(model.label, keys, members as readonly Fingerprint[]);
  return Fingerprint.branch(
    model.label,
    keys.filter((_, index) => members[index]),
    members.filter((member) => member !== undefined),
  );
}

/**
 * Tells whether a mod's node is proved to be the game's: every number equals the game's, or the game's six-decimal
 * form, exactly. Authors recompile text that was printed that way. Two absent nodes are unchanged too.
 */
export function isUnchanged(mod: Fingerprint | undefined, game: Fingerprint | undefined): boolean {
  if (!mod || !game) return mod === game;
  if (isIdentical(mod, game) || (mod.hi === game.roundedHi && mod.lo === game.roundedLo)) return true;
  if (mod.kind === "leaf" || !isAlike(mod, game)) return false;
  return mod.children.every((child, index) =>
    isUnchanged(child, mod.kind === "map" ? game.member(mod.keys[index] as Key, index) : game.get(index)),
  );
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

type Node = Fingerprint | undefined;

/** Visits each name or index under which two nodes have different children, or only one has any: the first node's first. */
export function forEachDifference(
  a: Node,
  b: Node,
  visit: (step: string | number, inA: Node, inB: Node) => void,
): void {
  const other = a?.kind === b?.kind ? b : undefined;
  const isMap = a?.kind === "map";
  let shared = 0;
  for (let index = 0, expected = 0; a && index < a.children.length; index++) {
    const ours = a.children[index] as Fingerprint;
    const position = !other ? -1 : isMap ? other.find(a.keys[index] as Key, expected) : index;
    const theirs = other && position >= 0 && position < other.children.length ? other.children[position] : undefined;
    if (theirs) {
      shared++;
      expected = position + 1;
    }
    if (!theirs || !isIdentical(ours, theirs)) visit(isMap ? (a.keys[index] as Key).name : index, ours, theirs);
  }
  for (let index = 0, expected = 0; b && shared < b.children.length && index < b.children.length; index++) {
    const key = b.kind === "map" ? b.keys[index] : undefined;
    const position = !a || !other ? -1 : key ? a.find(key, expected) : index < a.children.length ? index : -1;
    if (position >= 0) expected = position + 1;
    else {
      shared++;
      visit(key ? key.name : index, undefined, b.children[index]);
    }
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
