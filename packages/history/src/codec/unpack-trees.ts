import { checkLimit, FormatError } from "@modmend/binary";
import { branchOf, type Fingerprint, type Key, keyOf, leafOf } from "../fingerprint.js";
import type { Hash } from "../hash.js";
import { LEAF_BITS, NODE, type PackedTrees, STEP, STEP_RADIX } from "./opcodes.js";

const MAX_DEPTH = 600;
/** The real history of the largest text file needs half a million. */
const MAX_CHILDREN = 20_000_000;
/** Shared subtrees let a few bytes describe a tree that no walk would finish. */
const MAX_LEAVES = 20_000_000;

class Unpacker {
  private readonly nodes: Fingerprint[] = [];
  /** How many levels each branch has. A tree can be made of earlier ones, and so be deeper than its own steps. */
  private readonly levels = new Map<Fingerprint, number>();
  private readonly keys: Key[];
  private readonly labels: string[];
  private readonly steps: Uint8Array;
  private readonly hashes: DataView;
  private stepOffset = 0;
  private hashOffset = 0;
  private nextKey = 0;
  private members = 0;

  constructor(
    { names, labels, steps, hashes }: PackedTrees,
    private readonly file: string | undefined,
  ) {
    this.keys = names.map(keyOf);
    this.labels = labels;
    this.steps = steps;
    this.hashes = new DataView(hashes.buffer, hashes.byteOffset, hashes.length);
  }

  node(model: Fingerprint | undefined, depth: number): Fingerprint {
    const code = this.integer();
    if (code === NODE.known) return this.nodes[this.integer()] ?? this.fail("a node that it does not have");
    const node = code >= NODE.leaf ? this.leaf(code) : this.branch(code === NODE.map ? "map" : "list", model, depth);
    this.nodes.push(node);
    return node;
  }

  private leaf(code: number): Fingerprint {
    const exact = this.hash();
    return leafOf(exact, code & LEAF_BITS.rounded ? this.hash() : exact, (code & LEAF_BITS.quantity) !== 0);
  }

  private branch(kind: "map" | "list", given: Fingerprint | undefined, depth: number): Fingerprint {
    const label = this.labels[this.integer()] ?? this.fail("a label that it does not have");
    this.limit("levels of nesting", depth, MAX_DEPTH);
    const model = given?.kind === kind ? given : undefined;
    const keys: Key[] = [];
    const children: Fingerprint[] = [];
    let cursor = 0;
    for (let step = this.integer(); step !== STEP.end; step = this.integer()) {
      const action = step % STEP_RADIX;
      const argument = (step - action) / STEP_RADIX;
      const count = action === STEP.copy ? argument : 1;
      if (action === STEP.seek) cursor = argument;
      else if (action === STEP.insert) {
        if (kind === "map") keys.push(this.key(argument));
        children.push(this.node(children.at(-1), depth + 1));
      } else {
        if (!model || cursor + count > model.size) this.fail("a member that the tree before does not have");
        for (const end = cursor + count; cursor < end; cursor++) {
          const old = model.children[cursor] as Fingerprint;
          if (kind === "map") keys.push(model.keys[cursor] as Key);
          children.push(action === STEP.copy ? old : this.node(old, depth + 1));
        }
      }
      this.members += count;
      this.limit("members", this.members, MAX_CHILDREN);
    }
    // The copies have no spare room, as arrays that have grown do.
    const node = branchOf(kind, label, keys.slice(), children.slice());
    const below = children.reduce(
      (most, child) => (child.size > 0 ? Math.max(most, this.levels.get(child) ?? 0) : most),
      0,
    );
    this.levels.set(node, below + 1);
    this.limit("levels of nesting", below, MAX_DEPTH);
    this.limit("leaves in one tree", node.leaves, MAX_LEAVES);
    return node;
  }

  private limit(what: string, found: number, most: number): void {
    if (found > most) checkLimit(what, found, most, { file: this.file });
  }

  private key(argument: number): Key {
    return this.keys[argument ? argument - 1 : this.nextKey++] ?? this.fail("a name that it does not have");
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
  const unpacker = new Unpacker(packed, file);
  const roots: Fingerprint[] = [];
  while (roots.length < packed.count) roots.push(unpacker.node(roots.at(-1), 0));
  return roots;
}
