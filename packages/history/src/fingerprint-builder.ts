import { type Forest, LABEL_SHIFT, LEAF, LIST, MAP, QUANTITY } from "./forest/forest.js";
import { hashText } from "./hash.js";
import type { LeafValue, TreeFolder } from "./tree-adapter.js";

const SEEDS = { string: 4, other: 5 };
// Tables hold many numbers as text, some with a unit: "12", "2m", "-0.5s".
const QUANTITY_TEXT = /^[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})[a-z%]{0,3}$/;

/** Makes the nodes of one fingerprint. */
export class FingerprintBuilder implements TreeFolder<number, number> {
  constructor(private readonly forest: Forest) {}

  key(name: string): number {
    return this.forest.name(name);
  }

  leaf(value: LeafValue, label = ""): number {
    const kind = typeof value === "string" ? SEEDS.string : SEEDS.other;
    const seed = label ? hashText(label, kind).hi : kind;
    const exact = hashText(String(value), seed);
    const isFraction = typeof value === "number" && !Number.isInteger(value);
    const rounded = isFraction ? hashText(String(Number(value.toFixed(6))), seed) : exact;
    const isQuantity = typeof value === "string" ? QUANTITY_TEXT.test(value) : value !== null;
    return this.forest.leaf(exact, rounded, isQuantity ? LEAF | QUANTITY : LEAF);
  }

  list(entries: readonly number[], label = ""): number {
    return this.branch(LIST, undefined, entries, label);
  }

  map(keys: readonly number[], members: readonly number[], label = ""): number {
    return this.branch(MAP, keys, members, label);
  }

  private branch(kind: number, names: readonly number[] | undefined, children: readonly number[], label: string) {
    const { forest } = this;
    const start = forest.mark;
    forest.pushAll(names, children);
    return forest.branch(label ? kind | (forest.name(label) << LABEL_SHIFT) : kind, start);
  }
}
