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
  const isLeaf = (node: number) => (word(node + TRAITS) & KIND_MASK) === LEAF;
  function copy(node: number): number {
    if (!isLeaf(node)) return known.get(node) as number;
    const exact = { hi: word(node + HI), lo: word(node + LO) };
    return target.leaf(exact, { hi: word(node + ROUNDED_HI), lo: word(node + ROUNDED_LO) }, word(node + TRAITS));
  }
  const before = weightOf(target);
  // Stored trees can be made of earlier ones, and so be deeper than the call stack.
  for (const waiting = isLeaf(root) ? [] : [root]; waiting.length > 0; ) {
    const node = waiting.pop() as number;
    if (known.has(node)) continue;
    const end = node + FIRST + word(node + SIZE) * 2;
    const count = waiting.push(node);
    for (let slot = node + FIRST; slot < end; slot += 2) {
      if (!isLeaf(word(slot + 1)) && !known.has(word(slot + 1))) waiting.push(word(slot + 1));
    }
    if (waiting.length > count) continue;
    const [start, traits] = [target.mark, word(node + TRAITS)];
    for (let slot = node + FIRST; slot < end; slot += 2) target.push(name(word(slot)), copy(word(slot + 1)));
    known.set(node, target.branch((traits & KIND_MASK) | (name(traits >> LABEL_SHIFT) << LABEL_SHIFT), start));
  }
  const node = copy(root);
  inherited += weightOf(target) - before;
  return node;
}
