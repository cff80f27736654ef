import { Fingerprint, type Key, makeKey } from "./fingerprint.js";
import { hashText } from "./hash.js";
import type { LeafValue, TreeFolder } from "./tree-adapter.js";

const SEEDS = { string: 4, other: 5 };
// Tables hold many numbers as text, some with a unit: "12", "2m", "-0.5s".
const QUANTITY_TEXT = /^[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})[a-z%]{0,3}$/;

/** Makes the nodes of one fingerprint. */
export class FingerprintBuilder implements TreeFolder<Key, Fingerprint> {
  readonly #keys = new Map<string, Key>();
  #maps = 0;

  key(name: string): Key {
    let key = this.#keys.get(name);
    if (!key) {
      key = makeKey(name);
      this.#keys.set(name, key);
    }
    return key;
  }

  leaf(value: LeafValue, label = ""): Fingerprint {
    const kind = typeof value === "string" ? SEEDS.string : SEEDS.other;
    const seed = label ? hashText(label, kind).hi : kind;
    const exact = hashText(String(value), seed);
    const isFraction = typeof value === "number" && !Number.isInteger(value);
    const rounded = isFraction ? hashText(String(Number(value.toFixed(6))), seed) : exact;
    return Fingerprint.leaf(exact, rounded, typeof value === "string" ? QUANTITY_TEXT.test(value) : value !== null);
  }

  list(entries: readonly Fingerprint[], label = ""): Fingerprint {
    return Fingerprint.branch(label, undefined, entries);
  }

  map(keys: readonly Key[], members: readonly Fingerprint[], label = ""): Fingerprint {
    if (!this.#repeats(keys)) return Fingerprint.branch(label, keys, members);
    const last = new Map(keys.map((key, index) => [key, members[index] as Fingerprint]));
    return Fingerprint.branch(label, [...last.keys()], [...last.values()]);
  }

  #repeats(keys: readonly Key[]): boolean {
    const map = ++this.#maps;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as Key;
      if (key.lastMap === map) return true;
      key.lastMap = map;
    }
    return false;
  }
}
