import { Fingerprint, isIdentical } from "../fingerprint.js";
import { LEAF, NODE, type PackedTrees, STEP, STEP_RADIX } from "./opcodes.js";

class Packer {
  readonly names = new Map<string, number>();
  readonly labels = new Map<string, number>();
  readonly steps: number[] = [];
  readonly hashes: number[] = [];
  readonly #nodes: Fingerprint[] = [];
  // By half the hash: a collision only costs writing the node again.
  readonly #numbers = new Map<number, number>();

  /** Returns the node as a reader will have it, which later steps count in: equal maps can differ in their order. */
  node(node: Fingerprint, model: Fingerprint | undefined): Fingerprint {
    const number = this.#numbers.get(node.lo);
    const known = number === undefined ? undefined : this.#nodes[number];
    if (known && isIdentical(node, known)) {
      this.#integer(NODE.known);
      this.#integer(number ?? 0);
      return known;
    }
    const read =
      node.kind === "leaf" ? this.#leaf(node) : this.#branch(node, model?.kind === node.kind ? model : undefined);
    this.#numbers.set(node.lo, this.#nodes.push(read) - 1);
    return read;
  }

  #leaf(leaf: Fingerprint): Fingerprint {
    this.#integer(NODE.leaf + (leaf.isQuantity ? LEAF.quantity : 0) + (leaf.hasLongNumbers ? LEAF.rounded : 0));
    this.hashes.push(leaf.hi, leaf.lo);
    if (leaf.hasLongNumbers) this.hashes.push(leaf.roundedHi, leaf.roundedLo);
    return leaf;
  }

  #branch(node: Fingerprint, model: Fingerprint | undefined): Fingerprint {
    if (!this.labels.has(node.label)) this.labels.set(node.label, this.labels.size);
    this.#integer(node.kind === "map" ? NODE.map : NODE.list);
    this.#integer(this.labels.get(node.label) ?? 0);
    const read: Fingerprint[] = [];
    let cursor = 0;
    let copies = 0;
    const step = (kind: number, argument: number) => {
      if (copies > 0) this.#integer(copies * STEP_RADIX + STEP.copy);
      copies = 0;
      this.#integer(argument * STEP_RADIX + kind);
    };
    for (let index = 0; index < node.children.length; index++) {
      const child = node.children[index] as Fingerprint;
      const key = node.keys[index];
      const position = key && model ? model.find(key, cursor) : index;
      const old = position < 0 ? undefined : model?.children[position];
      if (!old) {
        step(STEP.insert, key ? this.#name(key.name) : 0);
        read.push(this.node(child, read.at(-1)));
        continue;
      }
      if (position !== cursor) step(STEP.seek, position);
      cursor = position + 1;
      const isCopy = isIdentical(child, old);
      if (isCopy) copies++;
      else step(STEP.change, 0);
      read.push(isCopy ? old : this.node(child, old));
    }
    step(STEP.end, 0);
    if (read.every((child, index) => child === node.children[index])) return node;
    return Fingerprint.branch(node.label, node.kind === "map" ? node.keys : undefined, read);
  }

  #name(name: string): number {
    const number = this.names.get(name);
    if (number === undefined) this.names.set(name, this.names.size);
    return (number ?? -1) + 1;
  }

  #integer(value: number) {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.steps.push((rest & 0x7f) | 0x80);
    this.steps.push(rest);
  }
}

export function packTrees(trees: readonly Fingerprint[]): PackedTrees {
  const packer = new Packer();
  let previous: Fingerprint | undefined;
  for (const tree of trees) previous = packer.node(tree, previous);
  const hashes = new DataView(new ArrayBuffer(packer.hashes.length * 4));
  for (const [index, half] of packer.hashes.entries()) hashes.setInt32(index * 4, half, true);
  return {
    count: trees.length,
    names: [...packer.names.keys()],
    labels: [...packer.labels.keys()],
    steps: Uint8Array.from(packer.steps),
    hashes: new Uint8Array(hashes.buffer),
  };
}
