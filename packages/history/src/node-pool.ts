import { branchOf, type Fingerprint, isAlike, isIdentical, type Key } from "./fingerprint.js";
import { avalanche } from "./hash.js";

interface Entry {
  readonly node: Fingerprint;
  readonly number: number;
  /** The entry before it that has the same quick hash. */
  readonly next: Entry | undefined;
}

/** Makes trees share their equal nodes, so that many versions of a file take little more room than one. */
export class NodePool {
  readonly #entries = new Map<number, Entry>();
  readonly #keys = new Map<string, Key>();
  /** Random, so that no file can be made whose nodes all have one quick hash. No result depends on it. */
  readonly #seed = (Math.random() * 2 ** 32) | 0;
  #size = 0;

  /** The same trees, made of the pool's nodes. Maps whose members are in another order stay apart. */
  share(trees: readonly Fingerprint[]): Fingerprint[] {
    const done = new Map<Fingerprint, Entry>();
    const visit = (node: Fingerprint): Entry => {
      if (node.size === 0) return this.#intern(node, []);
      let entry = done.get(node);
      if (!entry) {
        entry = this.#intern(node, node.children.map(visit));
        done.set(node, entry);
      }
      return entry;
    };
    return trees.map((tree) => visit(tree).node);
  }

  #intern(node: Fingerprint, children: readonly Entry[]): Entry {
    let quick = mix(mix(mix(mix(this.#seed, node.hi), node.lo), node.roundedHi), node.roundedLo);
    for (const { number } of children) quick = mix(quick, number);
    for (const { lo } of node.keys) quick = mix(quick, lo);
    const next = this.#entries.get(quick);
    for (let entry = next; entry; entry = entry.next) if (isSame(node, children, entry.node)) return entry;

    const keys = node.keys.map((key) => this.#shareKey(key));
    const members = children.map((child) => child.node);
    const own = node.kind === "leaf" ? node : branchOf(node.kind, node.label, keys, members);
    const entry = { node: own, number: this.#size++, next };
    this.#entries.set(quick, entry);
    return entry;
  }

  #shareKey(key: Key): Key {
    const known = this.#keys.get(key.name);
    if (!known) this.#keys.set(key.name, key);
    return known ?? key;
  }
}

function mix(hash: number, part: number): number {
  return avalanche(hash ^ part);
}

/** Whether a node, with its children taken from the pool, equals one of the pool's in every respect. */
function isSame(node: Fingerprint, children: readonly Entry[], other: Fingerprint): boolean {
  if (!isIdentical(node, other) || !isAlike(node, other) || node.isQuantity !== other.isQuantity) return false;
  if (node.kind !== other.kind || node.label !== other.label || node.size !== other.size) return false;
  return children.every((it, at) => it.node === other.children[at] && node.keys[at]?.name === other.keys[at]?.name);
}
