import { checkLimit, FormatError } from "@modmend/binary";
import { Fingerprint } from "../fingerprint.js";
import { forestForTree } from "../forest/current.js";
import {
  FIRST,
  type Forest,
  KIND_MASK,
  LABEL_SHIFT,
  LEAVES,
  LIST,
  MAP,
  NONE,
  QUANTITY,
  SIZE,
  TRAITS,
} from "../forest/forest.js";
import type { Hash } from "../hash.js";
import { LEAF_BITS, NODE, type PackedTrees, STEP, STEP_RADIX } from "./opcodes.js";

const MAX_DEPTH = 600;
/** The real history of the largest text file needs half a million. */
const MAX_CHILDREN = 20_000_000;
/** Shared subtrees let a few bytes describe a tree that no walk would finish. */
const MAX_LEAVES = 20_000_000;

class Unpacker {
  private readonly nodes: number[] = [];
  private readonly names: number[];
  private readonly labels: number[];
  private readonly steps: Uint8Array;
  private readonly hashes: DataView;
  private stepOffset = 0;
  private hashOffset = 0;
  private nextName = 0;
  private children = 0;

  constructor(
    private readonly forest: Forest,
    { names, labels, steps, hashes }: PackedTrees,
    private readonly file: string | undefined,
  ) {
    this.names = names.map((name) => forest.name(name));
    this.labels = labels.map((label) => forest.name(label));
    this.steps = steps;
    this.hashes = new DataView(hashes.buffer, hashes.byteOffset, hashes.length);
  }

  node(model: number, depth: number): number {
    const code = this.integer();
    if (code === NODE.known) return this.nodes[this.integer()] ?? this.fail("a node that it does not have");
    const node = code >= NODE.leaf ? this.leaf(code) : this.branch(code === NODE.map ? MAP : LIST, model, depth);
    this.nodes.push(node);
    return node;
  }

  private leaf(code: number): number {
    const exact = this.hash();
    return this.forest.leaf(
      exact,
      code & LEAF_BITS.rounded ? this.hash() : exact,
      code & LEAF_BITS.quantity ? QUANTITY : 0,
    );
  }

  private branch(kind: number, model: number, depth: number): number {
    const label = this.labels[this.integer()] ?? this.fail("a label that it does not have");
    if (depth > MAX_DEPTH) checkLimit("levels of nesting", depth, MAX_DEPTH, { file: this.file });
    const { forest } = this;
    // The array may be replaced meanwhile, but the model is in this one too.
    const { words } = forest;
    const isKin = model !== NONE && ((words[model + TRAITS] as number) & KIND_MASK) === kind;
    const modelSize = isKin ? (words[model + SIZE] as number) : 0;
    const start = forest.mark;
    let cursor = 0;
    let last = NONE;
    for (let step = this.integer(); step !== STEP.end; step = this.integer()) {
      const action = step % STEP_RADIX;
      const argument = (step - action) / STEP_RADIX;
      const count = action === STEP.copy ? argument : 1;
      if (action === STEP.seek) cursor = argument;
      else if (action === STEP.insert) {
        const name = kind === MAP ? this.name(argument) : 0;
        last = this.node(last, depth + 1);
        forest.push(name, last);
      } else {
        if (cursor + count > modelSize) this.fail("a member that the tree before does not have");
        const slot = model + FIRST + (cursor + count - 1) * 2;
        last = words[slot + 1] as number;
        if (action === STEP.copy) forest.pushSlots(model, cursor, count);
        else {
          last = this.node(last, depth + 1);
          forest.push(words[slot] as number, last);
        }
        cursor += count;
      }
      this.children += count;
      if (this.children > MAX_CHILDREN) checkLimit("members", this.children, MAX_CHILDREN, { file: this.file });
    }
    const node = forest.branch(kind | (label << LABEL_SHIFT), start);
    const leaves = forest.words[node + LEAVES] as number;
    if (leaves > MAX_LEAVES) checkLimit("leaves in one tree", leaves, MAX_LEAVES, { file: this.file });
    return node;
  }

  private name(argument: number): number {
    return this.names[argument ? argument - 1 : this.nextName++] ?? this.fail("a name that it does not have");
  }

  private hash(): Hash {
    const offset = this.hashOffset;
    if (offset + 8 > this.hashes.byteLength) this.fail("a value that it does not have");
    this.hashOffset += 8;
    return { hi: this.hashes.getInt32(offset, true), lo: this.hashes.getInt32(offset + 4, true) };
  }

  private integer(): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.steps[this.stepOffset++] ?? this.fail("data past its end");
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) break;
    }
    return value >>> 0;
  }

  private fail(what: string): never {
    throw new FormatError("damaged-history", { file: this.file, reason: `the fingerprint data refers to ${what}` });
  }
}

export function unpackTrees(packed: PackedTrees, file: string | undefined): Fingerprint[] {
  const forest = forestForTree();
  const unpacker = new Unpacker(forest, packed, file);
  const { mark } = forest;
  const roots: number[] = [];
  try {
    while (roots.length < packed.count) roots.push(unpacker.node(roots.at(-1) ?? NONE, 0));
  } finally {
    forest.mark = mark;
  }
  return roots.map((root) => new Fingerprint(forest, root));
}
