import { avalanche, type Hash } from "./hash.js";

/** Random, so that no file can be made whose names all want one slot. No result depends on it. */
const SEED = /* @__PURE__ */ Math.random() * 2 ** 32;

/** Finds the members of a large map by the hashes that their names already have. A `Map` takes ten times as long to fill. */
export class KeyIndex {
  readonly #keys: readonly Hash[];
  /** A position plus one, so that 0 is a free slot. */
  readonly #slots: Int32Array;

  constructor(keys: readonly Hash[]) {
    this.#keys = keys;
    this.#slots = new Int32Array(2 ** (33 - Math.clz32(keys.length)));
    keys.forEach((key, position) => {
      this.#slots[this.#slotOf(key)] = position + 1;
    });
  }

  /** Where a key is, or -1. */
  positionOf(key: Hash): number {
    return (this.#slots[this.#slotOf(key)] as number) - 1;
  }

  #slotOf({ hi, lo }: Hash): number {
    const mask = this.#slots.length - 1;
    for (let slot = avalanche(avalanche(lo ^ SEED) ^ hi) & mask; ; slot = (slot + 1) & mask) {
      const taken = this.#slots[slot] as number;
      const other = taken > 0 ? this.#keys[taken - 1] : undefined;
      if (!other || (other.lo === lo && other.hi === hi)) return slot;
    }
  }
}
