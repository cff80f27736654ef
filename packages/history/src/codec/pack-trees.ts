import { counterpartOf, type Fingerprint, isAlike, isIdentical, isSameKey } from "../fingerprint.js";
import { NodePool } from "../node-pool.js";
import { LEAF_BITS, NODE, type PackedTrees, STEP, STEP_RADIX } from "./opcodes.js";

/** The members of a larger map are a token file's, whose names and values do not repeat. */
const MOST_REMEMBERED = 2000;

class Packer {
  readonly names: string[] = [];
  readonly #numbers = new Map<string, number>();
  readonly labels = new Map<string, number>();
  readonly steps: number[] = [];
  readonly hashes: number[] = [];
  readonly #nodes = new Map<Fingerprint, number>();
  /** How many children were as the model has them since the last step. */
  #copies = 0;
  #count = 0;

  constructor(private readonly pooled: boolean) {}

  node(node: Fingerprint, model: Fingerprint | undefined, mayRepeat = true): void {
    const number = mayRepeat ? this.#nodes.get(node) : undefined;
    if (number !== undefined) {
      this.#integer(NODE.known);
      this.#integer(number);
      return;
    }
    if (node.kind === "leaf") this.#leaf(node);
    else this.#branch(node, model?.kind === node.kind ? model : undefined);
    if (mayRepeat) this.#nodes.set(node, this.#count);
    this.#count++;
  }

  #leaf({ hi, lo, roundedHi, roundedLo, isQuantity, hasLongNumbers }: Fingerprint): void {
    this.#integer(NODE.leaf + (isQuantity ? LEAF_BITS.quantity : 0) + (hasLongNumbers ? LEAF_BITS.rounded : 0));
    this.hashes.push(hi, lo);
    if (hasLongNumbers) this.hashes.push(roundedHi, roundedLo);
  }

  #branch(node: Fingerprint, model: Fingerprint | undefined): void {
    const label = this.labels.get(node.label) ?? this.labels.size;
    this.labels.set(node.label, label);
    this.#integer(node.kind === "map" ? NODE.map : NODE.list);
    this.#integer(label);
    const mayRepeat = this.pooled || node.size <= MOST_REMEMBERED;
    let cursor = 0;
    node.children.forEach((child, index) => {
      const position = model ? counterpartOf(node, index, model, cursor) : -1;
      if (position < 0) {
        const key = node.keys[index];
        this.#step(STEP.insert, key && this.#name(key.name, mayRepeat));
        this.node(child, node.children[index - 1], mayRepeat || child.kind !== "leaf");
        return;
      }
      if (position !== cursor) this.#step(STEP.seek, position);
      cursor = position + 1;
      const old = model?.children[position];
      if (old && isSameTree(old, child)) this.#copies++;
      else {
        this.#step(STEP.change);
        this.node(child, old);
      }
    });
    this.#step(STEP.end);
  }

  #step(kind: number, argument = 0): void {
    if (this.#copies > 0) this.#integer(this.#copies * STEP_RADIX + STEP.copy);
    this.#copies = 0;
    this.#integer(argument * STEP_RADIX + kind);
  }

  #name(name: string, mayRepeat: boolean): number {
    const number = mayRepeat ? this.#numbers.get(name) : undefined;
    if (number !== undefined) return number + 1;
    if (mayRepeat) this.#numbers.set(name, this.names.length);
    this.names.push(name);
    return 0;
  }

  #integer(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.steps.push((rest & 0x7f) | 0x80);
    this.steps.push(rest);
  }
}

/** Whether two trees are equal in every respect, the order of members included. */
function isSameTree(a: Fingerprint, b: Fingerprint): boolean {
  if (a === b) return true;
  if (!isIdentical(a, b) || !isAlike(a, b) || a.isQuantity !== b.isQuantity) return false;
  if (a.kind !== b.kind || a.label !== b.label || a.size !== b.size) return false;
  return a.children.every(
    (it, at) => isSameKey(a.keys[at], b.keys[at]) && isSameTree(it, b.children[at] as Fingerprint),
  );
}

/** Without `pooled`, a node is compared only with the one in its place in the tree before, which takes a third of the time. */
export function packTrees(trees: readonly Fingerprint[], { pooled = true } = {}): PackedTrees {
  const roots = pooled ? new NodePool().share(trees) : trees;
  const packer = new Packer(pooled);
  for (const [index, root] of roots.entries()) packer.node(root, roots[index - 1]);
  return {
    count: trees.length,
    names: packer.names,
    labels: [...packer.labels.keys()],
    steps: new Uint8Array(packer.steps),
    hashes: new Uint8Array(new Int32Array(packer.hashes).buffer),
  };
}
