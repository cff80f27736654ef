import { contentNumbers, featuresOf, overlap, ownContent } from "./content.js";
import { Pairs } from "./pairs.js";
import { ancestorsOf, type Dialect, groupBy, idOf, type Part, parentsIn, subtree, valueIn } from "./part.js";

const LEAST_OVERLAP = 0.5;
/** Past this many candidate pairs among siblings, only equal content and equal places match. */
const MOST_COMPARISONS = 10_000;

/** Matches the parts of two trees: panels by id, wherever they are, and the rest by content and place under a matched parent. */
export function align(left: Part, right: Part, dialect: Dialect): Pairs {
  return new Alignment(left, right, dialect).pairs;
}

class Alignment {
  readonly pairs = new Pairs();
  readonly #dialect: Dialect;
  readonly #parents: Record<"left" | "right", Map<Part, Part>>;
  readonly #content = contentNumbers();
  readonly #numbers = new Map<Part, number>();

  constructor(left: Part, right: Part, dialect: Dialect) {
    this.#dialect = dialect;
    this.#parents = { left: parentsIn(left), right: parentsIn(right) };
    this.pairs.add(left, right);
    // A Map's iterator also visits the pairs that are added on the way.
    for (const [a, b] of this.pairs.forward) {
      if (a.children.length === 0 || b.children.length === 0) continue;
      const label = (part: Part, side: string) => dialect.label(part, side === "left" ? a : b);
      this.pairs.addByKey(a.children, b.children, label, "unique");
      if (dialect.kind === "layout" && (a === left || a.tag === "snippet")) this.#pairWithinScope(a, b);
      this.#pairChildren(a, b);
    }
  }

  /** Ids belong to the layout's own panel tree or to one snippet, and can repeat even there. */
  #pairWithinScope(a: Part, b: Part) {
    const [left = [], right = []] = [a, b].map((top) => subtree(top, ({ tag }) => tag !== "snippets"));
    const named = { left: left.filter(idOf), right: right.filter(idOf) };
    const byId = (more: (part: Part, namedAncestors: () => string[]) => string | undefined, only?: "unique") => {
      const keyOf = (part: Part, side: "left" | "right") => {
        const namedAncestors = () => ancestorsOf(part, this.#parents[side]).flatMap((above) => idOf(above) ?? []);
        return `${idOf(part)}\n${more(part, namedAncestors)}`;
      };
      this.pairs.addByKey(named.left, named.right, keyOf, only);
    };
    byId(() => "", "unique");
    byId((part, above) => `${this.#content(part)} ${above().join()}`, "unique");
    byId((part, above) => `${this.#rowOf(part)} ${above().join()}`, "unique");
    byId((_, above) => above().join());
    byId((_, above) => above()[0]);
    byId((part) => part.tag);
    byId(() => "");

    // An unnamed panel that is the only one of its kind is found even when a wrapper has come or gone around it.
    const oneOfAKind = (part: Part, side: "left" | "right") => {
      if (idOf(part) || part.attributes.length === 0 || part.tag === "include") return undefined;
      const anchor = ancestorsOf(part, this.#parents[side]).find((above) => idOf(above) && this.#leftOf(above, side));
      return `${anchor && this.#pairNumber(anchor, side)} ${ownContent(part)}`;
    };
    this.pairs.addByKey(left, right, oneOfAKind, "unique");
  }

  /** The content of a part's parent, which tells repeated ids in unnamed rows apart. */
  #rowOf(part: Part): number {
    return this.#content(this.#parents.left.get(part) ?? this.#parents.right.get(part) ?? part);
  }

  #pairChildren(a: Part, b: Part) {
    const { pairs } = this;
    const label = (part: Part, side: string) => this.#dialect.label(part, side === "left" ? a : b);
    const inPlace = (keyOf: (part: Part, side: string) => string | number | undefined, only?: "even") => {
      const gaps = { left: this.#gaps(a, "left"), right: this.#gaps(b, "right") };
      const placed = (part: Part, side: "left" | "right") => {
        const key = keyOf(part, side);
        return key === undefined ? undefined : `${gaps[side].get(part)} ${key}`;
      };
      pairs.addByKey(a.children, b.children, placed, only);
    };
    pairs.addByKey(a.children, b.children, this.#content, "unique");
    if (a.children.every((part) => pairs.forward.has(part))) return;
    inPlace(this.#content);
    pairs.addByKey(a.children, b.children, this.#content);
    this.#pairHolders(a, b);
    this.#pairSimilar(a, b);
    inPlace(
      (part, side) => (idOf(part) && this.#dialect.kind === "layout" ? undefined : (label(part, side) ?? part.tag)),
      "even",
    );
  }

  /** Unnamed rows that look alike are told apart by the matched panels directly in them. */
  #pairHolders(a: Part, b: Part) {
    const places = new Map([a, b].flatMap(({ children }) => children.map((part, index) => [part, index] as const)));
    const byHeld = (part: Part, side: "left" | "right") => {
      if (idOf(part)) return undefined;
      const held = part.children.filter((child) => this.#leftOf(child, side));
      const [pairs, parents] =
        side === "left" ? [this.pairs.forward, this.#parents.right] : [this.pairs.backward, this.#parents.left];
      const [other, another] = new Set(held.map((child) => parents.get(pairs.get(child) ?? child)));
      if (!other || another) return undefined;
      const [left, right] = side === "left" ? [part, other] : [other, part];
      return `${places.get(left)} ${places.get(right)} ${ownContent(part)}`;
    };
    this.pairs.addByKey(a.children, b.children, byHeld, "unique");
  }

  #pairSimilar(a: Part, b: Part) {
    const free = (parent: Part, taken: ReadonlyMap<Part, Part>) =>
      groupBy(parent.children, (part) => (taken.has(part) ? undefined : (this.#dialect.label(part, parent) ?? "")));
    const others = free(b, this.pairs.backward);
    for (const [label, ours] of free(a, this.pairs.forward)) {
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
  }

  /** For each child, the nearest matched sibling before it. */
  #gaps(parent: Part, side: "left" | "right"): Map<Part, number> {
    let gap = -1;
    return new Map(
      parent.children.map((part) => {
        if (this.#leftOf(part, side)) gap = this.#pairNumber(part, side);
        return [part, gap];
      }),
    );
  }

  #leftOf(part: Part, side: "left" | "right"): Part | undefined {
    if (side === "right") return this.pairs.backward.get(part);
    return this.pairs.forward.has(part) ? part : undefined;
  }

  #pairNumber(part: Part, side: "left" | "right"): number {
    const left = this.#leftOf(part, side) ?? part;
    const number = this.#numbers.get(left) ?? this.#numbers.size;
    this.#numbers.set(left, number);
    return number;
  }
}

/** A panel may gain or lose its id, or change its type, but one id never turns into another. */
function likeness(a: Part, b: Part, shared: number): number {
  if (idOf(a) && idOf(b)) return 0;
  const sameClass = !!valueIn(a, "class") && valueIn(a, "class") === valueIn(b, "class");
  if (a.tag !== b.tag) return sameClass && !idOf(a) && !idOf(b) ? shared : 0;
  return sameClass ? LEAST_OVERLAP + shared : shared;
}
