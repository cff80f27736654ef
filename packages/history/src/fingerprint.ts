import { currentForest, inCurrent } from "./forest/current.js";
import {
  FIRST,
  type Forest,
  HI,
  KIND_MASK,
  LABEL_SHIFT,
  LEAVES,
  LO,
  NONE,
  QUANTITY,
  ROUNDED_HI,
  ROUNDED_LO,
  SIZE,
  TRAITS,
} from "./forest/forest.js";
import { hashToHex } from "./hash.js";

/** A `map` has named members whose order means nothing, a `list` has ordered entries, and a `leaf` has a value. */
export type NodeKind = "map" | "list" | "leaf";

/** The way from the root to a node: names of members and indices of entries. Its first step is the *row*. */
export type TreePath = readonly (string | number)[];

const KINDS = ["leaf", "map", "list"] as const;

/**
 * A tree with its names and shape but with a 64-bit hash in place of each value. Every subtree has a hash too, so equal
 * rows compare in one step. Make one with `fingerprint`. Two objects can stand for the same node, so compare them by
 * {@link digest} or with `isUnchanged`.
 */
export class Fingerprint {
  /** What the node is. */
  readonly kind: NodeKind;
  /** How many leaves it holds. An empty map or list counts as one. */
  readonly leaves: number;
  /** How many members or entries it has. */
  readonly size: number;
  /** @internal */
  readonly hi: number;
  /** @internal */
  readonly lo: number;
  /** @internal The hash with every number printed to six decimals. */
  readonly roundedHi: number;
  /** @internal */
  readonly roundedLo: number;
  readonly #forest: Forest;
  readonly #node: number;
  #children: readonly Fingerprint[] | undefined;

  /** @internal */
  constructor(forest: Forest, node: number) {
    const { words } = forest;
    this.kind = KINDS[(words[node + TRAITS] as number) & KIND_MASK] as NodeKind;
    this.leaves = words[node + LEAVES] as number;
    this.size = words[node + SIZE] as number;
    this.hi = words[node + HI] as number;
    this.lo = words[node + LO] as number;
    this.roundedHi = words[node + ROUNDED_HI] as number;
    this.roundedLo = words[node + ROUNDED_LO] as number;
    this.#forest = forest;
    this.#node = node;
  }

  /** The members of a map, in the order of {@link names}, or the entries of a list. */
  get children(): readonly Fingerprint[] {
    if (this.#children) return this.#children;
    const children: Fingerprint[] = [];
    while (children.length < this.size) children.push(this.#child(children.length));
    this.#children = children;
    return children;
  }

  /** @internal Its node in the current forest. */
  get node(): number {
    return inCurrent(this.#forest, this.#node);
  }

  /** @internal */
  get label(): string {
    return this.#forest.names[(this.#forest.words[this.#node + TRAITS] as number) >> LABEL_SHIFT] as string;
  }

  /** @internal A number or switch, as opposed to a name that says which entry of a list this is. */
  get isQuantity(): boolean {
    return ((this.#forest.words[this.#node + TRAITS] as number) & QUANTITY) !== 0;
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
    const { words, names } = this.#forest;
    const found: string[] = [];
    const first = this.#node + FIRST;
    for (let slot = first, end = this.kind === "map" ? first + this.size * 2 : 0; slot < end; slot += 2) {
      found.push(names[words[slot] as number] as string);
    }
    return found;
  }

  /** A member by name, or an entry by index. */
  get(step: string | number): Fingerprint | undefined {
    if (this.kind !== (typeof step === "number" ? "list" : "map")) return undefined;
    const position = typeof step === "number" ? step : this.#forest.positionOf(this.#node, step);
    return Number.isInteger(position) && position >= 0 && position < this.size ? this.#child(position) : undefined;
  }

  /** The node at a path, if the tree has one there. */
  at(path: TreePath): Fingerprint | undefined {
    let node: Fingerprint | undefined = this;
    for (let depth = 0; node && depth < path.length; depth++) node = node.get(path[depth] as string | number);
    return node;
  }

  #child(position: number): Fingerprint {
    const forest = this.#forest;
    return new Fingerprint(forest, forest.words[this.#node + FIRST + position * 2 + 1] as number);
  }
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
export function forEachDifference(
  a: Fingerprint | undefined,
  b: Fingerprint | undefined,
  visit: (step: string | number, inA: Fingerprint | undefined, inB: Fingerprint | undefined) => void,
): void {
  const forest = currentForest();
  const ours = a ? a.node : NONE;
  const theirs = b ? b.node : NONE;
  const areSameKind = a?.kind === b?.kind;
  let shared = 0;
  if (a) {
    const isMap = a.kind === "map";
    const facing = b && areSameKind ? b.size : 0;
    // A visit may replace the array, but never changes these nodes.
    const { words, names } = forest;
    for (let index = 0, expected = 0, { size } = a; index < size; index++) {
      const name = words[ours + FIRST + index * 2] as number;
      const child = words[ours + FIRST + index * 2 + 1] as number;
      let position = expected < facing && words[theirs + FIRST + expected * 2] === name ? expected : NONE;
      if (position === NONE && isMap && facing > 0) position = forest.find(theirs, name, expected);
      const other = position === NONE ? NONE : (words[theirs + FIRST + position * 2 + 1] as number);
      if (position !== NONE) {
        shared++;
        expected = position + 1;
        if (other === child) continue;
        if (words[child + HI] === words[other + HI] && words[child + LO] === words[other + LO]) continue;
      }
      const step = isMap ? (names[name] as string) : index;
      visit(step, new Fingerprint(forest, child), other === NONE ? undefined : new Fingerprint(forest, other));
    }
  }
  if (b && shared < b.size) visitLacking(forest, theirs, areSameKind ? ours : NONE, b.size - shared, visit);
}

/** Visits the `count` children of a branch that another lacks. */
function visitLacking(
  forest: Forest,
  branch: number,
  other: number,
  count: number,
  visit: (step: string | number, inOther: undefined, child: Fingerprint) => void,
): void {
  const { words, names } = forest;
  const size = words[branch + SIZE] as number;
  const isMap = KINDS[(words[branch + TRAITS] as number) & KIND_MASK] === "map";
  for (let index = isMap ? 0 : size - count, expected = 0, left = count; left > 0 && index < size; index++) {
    const name = words[branch + FIRST + index * 2] as number;
    const position = isMap && other !== NONE ? forest.find(other, name, expected) : NONE;
    if (position !== NONE) expected = position + 1;
    else {
      left--;
      const child = new Fingerprint(forest, words[branch + FIRST + index * 2 + 1] as number);
      visit(isMap ? (names[name] as string) : index, undefined, child);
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
