import { avalanche, type Hash } from "./hash.js";

/** Random, so that no file can be made whose names all want one slot. No result depends on it. */
const SEED = /* @__PURE__ */ Math.random() * 2 ** 32;

/** Finds the members of a large map by the hashes that their names already have. A `Map` takes ten times as long to fill. */
export class KeyIndex {
  hasRepeats = false;
  readonly #keys: readonly Hash[];
  /** A position plus one, so that 0 is a free slot. */
  readonly #slots: Int32Array;
  /** Members are mostly asked for in their order, and the next one is found without a leap through memory. */
  #next = 0;

  constructor(keys: readonly Hash[]) {
    this.#keys = keys;
    this.#slots = new Int32Array(2 ** (33 - Math.clz32(keys.length)));
    keys.forEach((key, position) => {
      const slot = this.#slotOf(key);
      this.hasRepeats ||= this.#slots[slot] !== 0;
      this.#slots[slot] = position + 1;
    });
  }

  /** Where a key is, or -1. */
  positionOf(key: Hash): number {
    const expected = this.#keys[this.#next];
    if (expected?.lo === key.lo && expected.hi === key.hi) return this.#next++;
    const after = this.#slots[this.#slotOf(key)] as number;
    if (after > 0) this.#next = after;
    return after - 1;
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
