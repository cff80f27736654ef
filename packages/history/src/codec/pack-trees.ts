import { Fingerprint, isIdentical, type Key } from "../fingerprint.js";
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
    const { children, keys } = node;
    const isMap = node.kind === "map";
    // Copied only when a branch is read back as another object.
    let read = children;
    let cursor = 0;
    let copies = 0;
    for (let index = 0; index < children.length; index++) {
      const child = children[index] as Fingerprint;
      const position = !model ? -1 : isMap ? model.find(keys[index] as Key, cursor) : index;
      const old = model && position >= 0 && position < model.children.length ? model.children[position] : undefined;
      let stored = old;
      if (old && position !== cursor) copies = this.#step(copies, STEP.seek, position);
      if (old) cursor = position + 1;
      if (old && isIdentical(child, old)) copies++;
      else {
        const argument = !old && isMap ? this.#name((keys[index] as Key).name) : 0;
        copies = this.#step(copies, old ? STEP.change : STEP.insert, argument);
        stored = this.node(child, old ?? (index > 0 ? read[index - 1] : undefined));
      }
      if (stored === child || child.kind === "leaf") continue;
      if (read === children) read = children.slice();
      (read as Fingerprint[])[index] = stored as Fingerprint;
    }
    this.#step(copies, STEP.end, 0);
    return read === children ? node : Fingerprint.branch(node.label, isMap ? keys : undefined, read);
  }

  /** Writes a step after the copies that wait for it, and returns how many wait now. */
  #step(copies: number, kind: number, argument: number): 0 {
    if (copies > 0) this.#integer(copies * STEP_RADIX + STEP.copy);
    this.#integer(argument * STEP_RADIX + kind);
    return 0;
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
  packer.hashes.forEach((half, index) => void hashes.setInt32(index * 4, half, true));
  return {
    count: trees.length,
    names: [...packer.names.keys()],
    labels: [...packer.labels.keys()],
    steps: new Uint8Array(packer.steps),
    hashes: new Uint8Array(hashes.buffer),
  };
}
