import { FIRST, Forest, HI, KIND_MASK, LABEL_SHIFT, LEAF, LO, ROUNDED_HI, ROUNDED_LO, SIZE, TRAITS } from "./forest.js";

/** Past this many words of its own, 16 MB, a forest takes no new tree, so that it can be freed with those that it has. */
const MOST_WORDS = 4_000_000;
/** About what a name takes, with its entry in a map. */
const WORDS_PER_NAME = 32;

let current: Forest | undefined;
/** The words of the current forest that were moved in from earlier ones. They are in use, so they do not count. */
let inherited = 0;
/** For each earlier forest, where its nodes are in the current one. */
let moved = new WeakMap<Forest, Map<number, number>>();

/** The forest in which fingerprints are compared and put together. */
export function currentForest(): Forest {
  current ??= new Forest();
  return current;
}

/** The forest for a whole new tree. */
export function forestWithRoom(): Forest {
  if (current && weightOf(current) - inherited > MOST_WORDS) retireForest();
  return currentForest();
}

export function retireForest(): void {
  current = undefined;
  inherited = 0;
  moved = new WeakMap();
}

function weightOf({ length, names }: Forest): number {
  return length + names.length * WORDS_PER_NAME;
}

/** Makes a function of two nodes work each pair out once. Rows repeat their lists, and each pass asks again. */
export function oncePerPair<Node extends { readonly node: number }, T>(work: (a: Node, b: Node) => T) {
  const results = new WeakMap<Forest, Map<number, Map<number, T>>>();
  return (a: Node, b: Node): T => {
    const pairs = results.get(currentForest()) ?? new Map<number, Map<number, T>>();
    if (pairs.size === 0) results.set(currentForest(), pairs);
    const known = pairs.get(a.node) ?? new Map<number, T>();
    const result = known.get(b.node) ?? work(a, b);
    pairs.set(a.node, known.set(b.node, result));
    return result;
  };
}

/** Copies a node of an earlier forest into the current one. */
export function moveToCurrent(source: Forest, root: number): number {
  const target = currentForest();
  const known = moved.get(source) ?? new Map<number, number>();
  moved.set(source, known);
  const word = (offset: number) => source.words[offset] as number;
  const name = (number: number) => target.name(source.names[number] as string);
  function copy(node: number): number {
    const traits = word(node + TRAITS);
    if ((traits & KIND_MASK) === LEAF) {
      const exact = { hi: word(node + HI), lo: word(node + LO) };
      return target.leaf(exact, { hi: word(node + ROUNDED_HI), lo: word(node + ROUNDED_LO) }, traits);
    }
    const earlier = known.get(node);
    if (earlier !== undefined) return earlier;
    const start = target.mark;
    for (let slot = node + FIRST; slot < node + FIRST + word(node + SIZE) * 2; slot += 2) {
      target.push(name(word(slot)), copy(word(slot + 1)));
    }
    const branch = target.branch((traits & KIND_MASK) | (name(traits >> LABEL_SHIFT) << LABEL_SHIFT), start);
    known.set(node, branch);
    return branch;
  }
  const before = weightOf(target);
  const node = copy(root);
  inherited += weightOf(target) - before;
  return node;
}
