const MAX_SLOTS = 4096;
const CHARACTERS_PER_SLOT = 64;

/** Keys and strings repeat. This finds the index of one that was met lately without cutting it out of the text. */
export class RecentStrings {
  readonly #text: string;
  readonly #intern: (text: string) => number;
  readonly #mask: number;
  /** Three words to a slot: where the string starts, its length, and its index. An unused slot is the empty string. */
  readonly #slots: Int32Array;

  constructor(text: string, intern: (text: string) => number) {
    const count = Math.min(MAX_SLOTS, 2 ** Math.ceil(Math.log2(text.length / CHARACTERS_PER_SLOT + 1)));
    this.#text = text;
    this.#intern = intern;
    this.#mask = count - 1;
    this.#slots = new Int32Array(count * 3);
  }

  indexOf(start: number, end: number, hash: number): number {
    const text = this.#text;
    const slots = this.#slots;
    const slot = ((hash ^ (hash >>> 12)) & this.#mask) * 3;
    if (slots[slot + 1] === end - start) {
      const distance = start - (slots[slot] as number);
      let at = start;
      while (at < end && text.charCodeAt(at) === text.charCodeAt(at - distance)) at++;
      if (at === end) return slots[slot + 2] as number;
    }
    const index = this.#intern(text.slice(start, end));
    slots[slot] = start;
    slots[slot + 1] = end - start;
    slots[slot + 2] = index;
    return index;
  }
}
