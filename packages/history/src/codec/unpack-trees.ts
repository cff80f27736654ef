import { checkLimit, FormatError } from "@modmend/binary";
import { Fingerprint, type Key, makeKey } from "../fingerprint.js";
import type { Hash } from "../hash.js";
import { LEAF, NODE, type PackedTrees, STEP, STEP_RADIX } from "./opcodes.js";

const MAX_DEPTH = 600;
/** The real history of the largest text file needs half a million. */
const MAX_CHILDREN = 20_000_000;
/** Shared subtrees let a few bytes describe a tree that no walk would finish. */
const MAX_LEAVES = 20_000_000;

class Unpacker {
  readonly #nodes: Fingerprint[] = [];
  readonly #keys: Key[];
  readonly #hashes: DataView;
  #stepOffset = 0;
  #hashOffset = 0;
  #nextName = 0;
  #children = 0;

  constructor(
    private readonly packed: PackedTrees,
    private readonly file: string | undefined,
  ) {
    this.#keys = packed.names.map(makeKey);
    this.#hashes = new DataView(packed.hashes.buffer, packed.hashes.byteOffset, packed.hashes.length);
  }

  node(model: Fingerprint | undefined, depth: number): Fingerprint {
    const code = this.#integer();
    if (code === NODE.known) return this.#nodes[this.#integer()] ?? this.#fail("a node that it does not have");
    const kind = code === NODE.map ? "map" : "list";
    const node =
      code >= NODE.leaf ? this.#leaf(code) : this.#branch(kind, model?.kind === kind ? model : undefined, depth);
    this.#nodes.push(node);
    return node;
  }

  #leaf(code: number): Fingerprint {
    const exact = this.#hash();
    return Fingerprint.leaf(exact, code & LEAF.rounded ? this.#hash() : exact, (code & LEAF.quantity) !== 0);
  }

  #branch(kind: "map" | "list", model: Fingerprint | undefined, depth: number): Fingerprint {
    const label = this.packed.labels[this.#integer()] ?? this.#fail("a label that it does not have");
    if (depth > MAX_DEPTH) checkLimit("levels of nesting", depth, MAX_DEPTH, { file: this.file });
    const isMap = kind === "map";
    const children: Fingerprint[] = [];
    // Until a step rearranges them, the keys are the first of the model's.
    let keys: Key[] | undefined;
    let cursor = 0;
    for (let step = this.#integer(); step !== STEP.end; step = this.#integer()) {
      const action = step % STEP_RADIX;
      const argument = (step - action) / STEP_RADIX;
      const count = action === STEP.copy ? argument : 1;
      if (action === STEP.seek || action === STEP.insert) keys ??= model?.keys.slice(0, children.length) ?? [];
      if (action === STEP.seek) cursor = argument;
      else if (action === STEP.insert) {
        if (isMap) keys?.push(this.#key(argument));
        children.push(this.node(children.length > 0 ? children[children.length - 1] : undefined, depth + 1));
      } else {
        const end = cursor + count;
        if (!model || end > model.children.length) this.#fail("a member that the tree before does not have");
        for (; cursor < end; cursor++) {
          const old = model.children[cursor] as Fingerprint;
          if (isMap && keys) keys.push(model.keys[cursor] as Key);
          children.push(action === STEP.copy ? old : this.node(old, depth + 1));
        }
      }
      this.#children += count;
      if (this.#children > MAX_CHILDREN) checkLimit("members", this.#children, MAX_CHILDREN, { file: this.file });
    }
    const inherited = model?.keys.length === children.length ? model.keys : undefined;
    const names = isMap ? (keys ?? inherited ?? model?.keys.slice(0, children.length) ?? []) : undefined;
    const node = Fingerprint.branch(label, names, children);
    if (node.leaves > MAX_LEAVES) checkLimit("leaves in one tree", node.leaves, MAX_LEAVES, { file: this.file });
    return node;
  }

  #key(argument: number): Key {
    return this.#keys[argument ? argument - 1 : this.#nextName++] ?? this.#fail("a name that it does not have");
  }

  #hash(): Hash {
    const offset = this.#hashOffset;
    if (offset + 8 > this.#hashes.byteLength) this.#fail("a value that it does not have");
    this.#hashOffset += 8;
    return { hi: this.#hashes.getInt32(offset, true), lo: this.#hashes.getInt32(offset + 4, true) };
  }

  #integer(): number {
    let value = 0;
    for (let shift = 0; shift < 32; shift += 7) {
      const byte = this.packed.steps[this.#stepOffset++] ?? this.#fail("data past its end");
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) break;
    }
    return value >>> 0;
  }

  #fail(what: string): never {
    throw new FormatError("damaged-history", { file: this.file, reason: `the fingerprint data refers to ${what}` });
  }
}

export function unpackTrees(packed: PackedTrees, file: string | undefined): Fingerprint[] {
  const unpacker = new Unpacker(packed, file);
  const trees: Fingerprint[] = [];
  while (trees.length < packed.count) trees.push(unpacker.node(trees.at(-1), 0));
  return trees;
}
