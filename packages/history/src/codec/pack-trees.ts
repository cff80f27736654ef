import type { Fingerprint } from "../fingerprint.js";
import { currentForest } from "../forest/current.js";
import {
  FIRST,
  type Forest,
  HI,
  KIND_MASK,
  LABEL_SHIFT,
  LEAF,
  LO,
  MAP,
  NONE,
  QUANTITY,
  ROUNDED_HI,
  ROUNDED_LO,
  SIZE,
  TRAITS,
} from "../forest/forest.js";
import { Numbering } from "./numbering.js";
import { LEAF_BITS, NODE, type PackedTrees, STEP, STEP_RADIX } from "./opcodes.js";

const LONGEST_INTEGER = 5;

const nodeNumbers = /* @__PURE__ */ new Numbering();
const nameNumbers = /* @__PURE__ */ new Numbering();

/** No node has fewer than `FIRST` words. */
const indexOf = (node: number) => (node / FIRST) | 0;

class Packer {
  readonly names: string[] = [];
  readonly labels = new Map<number, number>();
  steps = new Uint8Array(0);
  length = 0;
  readonly hashes: number[] = [];

  constructor(private readonly forest: Forest) {}

  node(node: number, model: number): void {
    const number = nodeNumbers.of(indexOf(node));
    if (number >= 0) {
      this.integer(NODE.known);
      this.integer(number);
      return;
    }
    const { words } = this.forest;
    const kind = (words[node + TRAITS] as number) & KIND_MASK;
    if (kind === LEAF) this.leaf(node);
    else this.branch(node, model !== NONE && ((words[model + TRAITS] as number) & KIND_MASK) === kind ? model : NONE);
    nodeNumbers.add(indexOf(node));
  }

  private leaf(leaf: number): void {
    const { words } = this.forest;
    const isRounded = words[leaf + HI] !== words[leaf + ROUNDED_HI] || words[leaf + LO] !== words[leaf + ROUNDED_LO];
    const isQuantity = ((words[leaf + TRAITS] as number) & QUANTITY) !== 0;
    this.integer(NODE.leaf + (isQuantity ? LEAF_BITS.quantity : 0) + (isRounded ? LEAF_BITS.rounded : 0));
    for (let word = HI, last = isRounded ? ROUNDED_LO : LO; word <= last; word++) {
      this.hashes.push(words[leaf + word] as number);
    }
  }

  private branch(node: number, model: number): void {
    const { forest } = this;
    const { words } = forest;
    const traits = words[node + TRAITS] as number;
    const isMap = (traits & KIND_MASK) === MAP;
    const label = this.labels.get(traits >> LABEL_SHIFT) ?? this.labels.size;
    if (label === this.labels.size) this.labels.set(traits >> LABEL_SHIFT, label);
    this.integer(isMap ? NODE.map : NODE.list);
    this.integer(label);
    const modelSize = model === NONE ? 0 : (words[model + SIZE] as number);
    let cursor = 0;
    let copies = 0;
    for (let slot = node + FIRST, end = slot + (words[node + SIZE] as number) * 2; slot < end; slot += 2) {
      const name = words[slot] as number;
      const child = words[slot + 1] as number;
      let position = cursor < modelSize && words[model + FIRST + cursor * 2] === name ? cursor : NONE;
      if (position === NONE && isMap && modelSize > 0) position = forest.find(model, name, cursor);
      if (position === NONE) {
        copies = this.step(copies, STEP.insert, isMap ? this.name(name) : 0);
        this.node(child, slot > node + FIRST ? (words[slot - 1] as number) : NONE);
        continue;
      }
      if (position !== cursor) copies = this.step(copies, STEP.seek, position);
      cursor = position + 1;
      const old = words[model + FIRST + position * 2 + 1] as number;
      if (old === child) copies++;
      else {
        copies = this.step(copies, STEP.change, 0);
        this.node(child, old);
      }
    }
    this.step(copies, STEP.end, 0);
  }

  /** Writes a step after the copies that wait for it, and returns how many wait now. */
  private step(copies: number, kind: number, argument: number): 0 {
    if (copies > 0) this.integer(copies * STEP_RADIX + STEP.copy);
    this.integer(argument * STEP_RADIX + kind);
    return 0;
  }

  private name(name: number): number {
    const number = nameNumbers.of(name);
    if (number >= 0) return number + 1;
    nameNumbers.add(name);
    this.names.push(this.forest.names[name] as string);
    return 0;
  }

  private integer(value: number) {
    if (this.length + LONGEST_INTEGER > this.steps.length) this.grow();
    const { steps } = this;
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) steps[this.length++] = (rest & 0x7f) | 0x80;
    steps[this.length++] = rest;
  }

  private grow() {
    const steps = new Uint8Array(this.length * 4 + 1024);
    steps.set(this.steps);
    this.steps = steps;
  }
}

export function packTrees(trees: readonly Fingerprint[]): PackedTrees {
  const roots = trees.map((tree) => tree.node);
  const forest = currentForest();
  nodeNumbers.restart(indexOf(forest.length));
  nameNumbers.restart(forest.names.length);
  const packer = new Packer(forest);
  for (const [index, root] of roots.entries()) packer.node(root, roots[index - 1] ?? NONE);
  return {
    count: trees.length,
    names: packer.names,
    labels: [...packer.labels.keys()].map((label) => forest.names[label] as string),
    steps: packer.steps.subarray(0, packer.length),
    hashes: new Uint8Array(new Int32Array(packer.hashes).buffer),
  };
}
