import { Fingerprint, isIdentical, type Key, makeKey } from "./fingerprint.js";
import { hashText } from "./hash.js";
import type { LeafValue, TreeSink } from "./tree-adapter.js";

const SEEDS = { string: 4, other: 5 };
// Tables hold many numbers as text, some with a unit: "12", "2m", "-0.5s".
const QUANTITY_TEXT = /^[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})[a-z%]{0,3}$/;

function leafPrint(value: LeafValue, label: string): Fingerprint {
  const kind = typeof value === "string" ? SEEDS.string : SEEDS.other;
  const seed = label ? hashText(label, kind).hi : kind;
  const exact = hashText(String(value), seed);
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  const rounded = isFraction ? hashText(String(Number(value.toFixed(6))), seed) : exact;
  return Fingerprint.leaf(exact, rounded, typeof value === "string" ? QUANTITY_TEXT.test(value) : value !== null);
}

interface Open {
  readonly isMap: boolean;
  readonly label: string;
  readonly start: number;
}

/** Builds a fingerprint in which equal subtrees are one object. Flattened tables repeat most of theirs many times. */
export class FingerprintBuilder implements TreeSink {
  readonly #seenKeys = new Map<string, Key>();
  readonly #plainLeaves = new Map<LeafValue, Fingerprint>();
  readonly #labelledLeaves = new Map<string, Map<LeafValue, Fingerprint>>();
  readonly #branches = new Map<number, Fingerprint>();
  readonly #open: Open[] = [];
  /** The children of every open node, outermost first, and their keys. */
  readonly #nodes: Fingerprint[] = [];
  readonly #keys: Key[] = [];
  readonly #placeholder = leafPrint(null, "");
  #size = 0;
  #maps = 0;

  leaf(name: string | undefined, value: LeafValue, label = ""): void {
    const leaves = label ? this.#leavesWith(label) : this.#plainLeaves;
    let print = leaves.get(value);
    if (!print) {
      print = leafPrint(value, label);
      leaves.set(value, print);
    }
    this.#keys[this.#size] = this.#key(name ?? "");
    this.#nodes[this.#size++] = print;
  }

  open(name: string | undefined, kind: "map" | "list", label = ""): void {
    // A place is held for the node itself, which is known only when it closes.
    this.#keys[this.#size] = this.#key(name ?? "");
    this.#nodes[this.#size++] = this.#placeholder;
    this.#open.push({ isMap: kind === "map", label, start: this.#size });
  }

  close(): void {
    const { isMap, label, start } = this.#open.pop() as Open;
    let keys = isMap ? this.#keys.slice(start, this.#size) : undefined;
    let children = this.#nodes.slice(start, this.#size);
    if (keys && this.#repeats(keys)) {
      const last = new Map(keys.map((key, index) => [key, children[index] as Fingerprint]));
      keys = [...last.keys()];
      children = [...last.values()];
    }
    const branch = Fingerprint.branch(label, keys, children);
    const twin = this.#branches.get(branch.lo);
    if (!twin) this.#branches.set(branch.lo, branch);
    this.#nodes[start - 1] = twin && isIdentical(twin, branch) ? twin : branch;
    this.#size = start;
  }

  result(): Fingerprint {
    return this.#nodes[0] as Fingerprint;
  }

  #leavesWith(label: string): Map<LeafValue, Fingerprint> {
    const leaves = this.#labelledLeaves.get(label) ?? new Map<LeafValue, Fingerprint>();
    this.#labelledLeaves.set(label, leaves);
    return leaves;
  }

  #key(name: string): Key {
    let key = this.#seenKeys.get(name);
    if (!key) {
      key = makeKey(name);
      this.#seenKeys.set(name, key);
    }
    return key;
  }

  #repeats(keys: readonly Key[]): boolean {
    const map = ++this.#maps;
    for (const key of keys) {
      if (key.lastMap === map) return true;
      key.lastMap = map;
    }
    return false;
  }
}
