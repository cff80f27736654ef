import { groupBy, remember } from "@modmend/binary/internal";
import { contentNumbers, featuresOf, overlap, ownContent } from "./content.js";
import { type KeyOf, Pairs, type Sides } from "./pairs.js";
import { ancestorsOf, type Dialect, idOf, type Part, parentsIn, subtree, valueIn } from "./part.js";

const LEAST_OVERLAP = 0.5;
/** Past this many candidate pairs among siblings, only equal content and equal places match. */
const MOST_COMPARISONS = 10_000;

/** Matches the parts of two trees: panels by id, wherever they are, and the rest by content and place under a matched parent. */
export function align(left: Part, right: Part, dialect: Dialect): Pick<Pairs, "forward" | "backward"> {
  return aligner(dialect)(left)(right);
}

// Several rules align the same two trees.
const aligner = /* @__PURE__ */ remember((dialect: Dialect) =>
  remember((left: Part) => remember((right: Part) => new Alignment({ left, right }, dialect).pairs)),
);

type Side = keyof Sides;

class Alignment {
  readonly pairs = new Pairs();
  readonly #trees: Record<Side, Part>;
  readonly #dialect: Dialect;
  readonly #content = contentNumbers();
  readonly #numbers = new Map<Part, number>();

  constructor(trees: Record<Side, Part>, dialect: Dialect) {
    const { pairs } = this;
    this.#trees = trees;
    this.#dialect = dialect;
    pairs.add(trees.left, trees.right);
    // A Map's `forEach` also visits the pairs that are added on the way.
    pairs.forward.forEach((b, a) => {
      if (a.children.length === 0 || b.children.length === 0) return;
      const label: KeyOf = (part, side) => dialect.label(part, side === "left" ? a : b);
      let free = pairs.addByKey(pairs.free({ left: a.children, right: b.children }), label, "unique");
      if (dialect.kind === "layout" && (a === trees.left || a.tag === "snippet")) {
        this.#pairWithinScope(a, b);
        free &&= pairs.free(free);
      }
      if (free) this.#pairChildren(a, b, free);
    });
  }

  #parents(side: Side): ReadonlyMap<Part, Part> {
    return parentsIn(this.#trees[side]);
  }

  /** Ids belong to the layout's own panel tree or to one snippet, and can repeat even there. */
  #pairWithinScope(a: Part, b: Part) {
    const { pairs } = this;
    const [left, right] = [subtree(a, isOutsideSnippets), subtree(b, isOutsideSnippets)];
    let named = pairs.addByKey(pairs.free({ left: left.filter(idOf), right: right.filter(idOf) }), idOf, "unique");
    const byId = (more: (part: Part, namedAncestors: () => string[]) => string | undefined, only?: "unique") => {
      const keyOf: KeyOf = (part, side) => {
        const namedAncestors = () =>
          ancestorsOf(part, this.#parents(side))
            .map(idOf)
            .filter((id) => id !== undefined);
        return `${idOf(part)}\n${more(part, namedAncestors)}`;
      };
      named = pairs.addByKey(named, keyOf, only);
    };
    byId((part, above) => `${this.#content(part)} ${above().join()}`, "unique");
    byId((part, above) => `${this.#rowOf(part)} ${above().join()}`, "unique");
    byId((_, above) => above().join());
    byId((_, above) => above()[0]);
    byId((part) => part.tag);
    byId(() => "");

    // An unnamed panel that is the only one of its kind is found even when a wrapper has come or gone around it.
    const oneOfAKind: KeyOf = (part, side) => {
      if (idOf(part) || part.attributes.length === 0 || part.tag === "include") return undefined;
      const parents = this.#parents(side);
      let anchor = parents.get(part);
      while (anchor && !(idOf(anchor) && this.#leftOf(anchor, side))) anchor = parents.get(anchor);
      return `${anchor && this.#pairNumber(anchor, side)} ${ownContent(part)}`;
    };
    pairs.addByKey(pairs.free({ left, right }), oneOfAKind, "unique");
  }

  /** The content of a part's parent, which tells repeated ids in unnamed rows apart. */
  #rowOf(part: Part): number {
    return this.#content(this.#parents("left").get(part) ?? this.#parents("right").get(part) ?? part);
  }

  #pairChildren(a: Part, b: Part, children: Sides) {
    const { pairs } = this;
    let free = pairs.addByKey(children, this.#content, "unique");
    const inPlace = (keyOf: KeyOf, only?: "even") => {
      const gaps = { left: this.#gaps(a, "left"), right: this.#gaps(b, "right") };
      const placed: KeyOf = (part, side) => {
        const key = keyOf(part, side);
        return key === undefined ? undefined : `${gaps[side].get(part)} ${key}`;
      };
      return pairs.addByKey(free, placed, only);
    };
    const kindOf: KeyOf = (part, side) =>
      idOf(part) && this.#dialect.kind === "layout"
        ? undefined
        : (this.#dialect.label(part, side === "left" ? a : b) ?? part.tag);
    free &&= pairs.addByKey(inPlace(this.#content), this.#content);
    free &&= this.#pairHolders(free);
    free &&= this.#pairSimilar(a, b, free);
    if (free) inPlace(kindOf, "even");
  }

  /** Unnamed rows that look alike are told apart by the matched panels directly in them. */
  #pairHolders(free: Sides): Sides | undefined {
    const byHeld: KeyOf = (part, side) => {
      if (idOf(part) || part.children.length === 0) return undefined;
      const held = part.children.filter((child) => this.#leftOf(child, side));
      const [pairs, parents] =
        side === "left" ? [this.pairs.forward, this.#parents("right")] : [this.pairs.backward, this.#parents("left")];
      const [other, another] = new Set(held.map((child) => parents.get(pairs.get(child) ?? child)));
      if (!other || another) return undefined;
      const [left, right] = side === "left" ? [part, other] : [other, part];
      return `${this.#number(left)} ${this.#number(right)} ${ownContent(part)}`;
    };
    return this.pairs.addByKey(free, byHeld, "unique");
  }

  #pairSimilar(a: Part, b: Part, free: Sides): Sides | undefined {
    const others = groupBy(free.right, (part) => this.#dialect.label(part, b) ?? "");
    for (const [label, ours] of groupBy(free.left, (part) => this.#dialect.label(part, a) ?? "")) {
      const theirs = others.get(label) ?? [];
      if (theirs.length === 0 || ours.length * theirs.length > MOST_COMPARISONS) continue;
      const described = theirs.map((part) => ({ part, features: featuresOf(part) }));
      const candidates = ours.flatMap((part) => {
        const features = featuresOf(part);
        return described.map((other) => {
          return { part, other: other.part, score: likeness(part, other.part, overlap(features, other.features)) };
        });
      });
      for (const { part, other, score } of candidates.sort((x, y) => y.score - x.score)) {
        if (score >= LEAST_OVERLAP) this.pairs.add(part, other);
      }
    }
    return this.pairs.free(free);
  }

  /** For each free child, the nearest matched sibling before it. */
  #gaps(parent: Part, side: Side): Map<Part, number> {
    const gaps = new Map<Part, number>();
    let matched: Part | undefined;
    parent.children.forEach((part) => {
      if (this.#leftOf(part, side)) matched = part;
      else gaps.set(part, matched ? this.#pairNumber(matched, side) : -1);
    });
    return gaps;
  }

  #leftOf(part: Part, side: Side): Part | undefined {
    if (side === "right") return this.pairs.backward.get(part);
    return this.pairs.forward.has(part) ? part : undefined;
  }

  #pairNumber(part: Part, side: Side): number {
    return this.#number(this.#leftOf(part, side) ?? part);
  }

  #number(part: Part): number {
    const number = this.#numbers.get(part) ?? this.#numbers.size;
    this.#numbers.set(part, number);
    return number;
  }
}

function isOutsideSnippets({ tag }: Part): boolean {
  return tag !== "snippets";
}

/** A panel may gain or lose its id, or change its type, but one id never turns into another. */
function likeness(a: Part, b: Part, shared: number): number {
  if (idOf(a) && idOf(b)) return 0;
  const sameClass = !!valueIn(a, "class") && valueIn(a, "class") === valueIn(b, "class");
  if (a.tag !== b.tag) return sameClass && !idOf(a) && !idOf(b) ? shared : 0;
  return sameClass ? LEAST_OVERLAP + shared : shared;
}
