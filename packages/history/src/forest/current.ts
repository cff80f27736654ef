import { FIRST, Forest, HI, KIND_MASK, LABEL_SHIFT, LEAF, LO, ROUNDED_HI, ROUNDED_LO, SIZE, TRAITS } from "./forest.js";

/** Past this many words, 32 MB, the current forest is replaced, so that what nobody uses any more can be freed. */
const MOST_WORDS = 8_000_000;
/** About what a name takes, with its entry in a map. */
const WORDS_PER_NAME = 32;
/** The words that a forest has room for at first. Memory that is never touched costs nothing. */
const ROOM = { shared: 1 << 21, oneTree: 1 << 8 };

let current: Forest | undefined;
let isFirst = true;
/** Its weight when the last tree was begun. */
let lastWeight = 0;
/** The most that it has gained at once, which does not count: one long history would otherwise be copied again and again. */
let largestGain = 0;
/** For each other forest, where its nodes are in the current one. */
let copies = new WeakMap<Forest, Map<number, number>>();

/** The forest in which fingerprints are compared and put together. */
export function currentForest(): Forest {
  current ??= new Forest(ROOM.shared);
  return current;
}

/**
 * Where to make a new tree. A command mostly ends before the first forest is full. In a process that runs longer, a tree
 * gets a forest of its own, since one that is kept would otherwise keep all that it once shared a forest with.
 */
export function forestForTree(): Forest {
  const weight = current ? weightOf(current) : 0;
  largestGain = Math.max(largestGain, weight - lastWeight);
  lastWeight = weight;
  if (weight - largestGain > MOST_WORDS) retireForest();
  return isFirst ? currentForest() : new Forest(ROOM.oneTree);
}

export function retireForest(): void {
  current = undefined;
  isFirst = false;
  lastWeight = 0;
  largestGain = 0;
  copies = new WeakMap();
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

/** A node of any forest as one of the current forest, to which it is copied if need be. */
export function inCurrent(source: Forest, node: number): number {
  return source === current ? node : (copies.get(source)?.get(node) ?? copyTree(source, node));
}

function copyTree(source: Forest, root: number): number {
  const target = currentForest();
  const known = copies.get(source) ?? new Map<number, number>();
  copies.set(source, known);
  const word = (offset: number) => source.words[offset] as number;
  const name = (number: number) => target.name(source.names[number] as string);
  const isLeaf = (node: number) => (word(node + TRAITS) & KIND_MASK) === LEAF;
  function copy(node: number): number {
    if (!isLeaf(node)) return known.get(node) as number;
    const exact = { hi: word(node + HI), lo: word(node + LO) };
    return target.leaf(exact, { hi: word(node + ROUNDED_HI), lo: word(node + ROUNDED_LO) }, word(node + TRAITS));
  }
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
  return copy(root);
}
