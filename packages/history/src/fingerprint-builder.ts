import { branchOf, type Fingerprint, type Key, keyOf, leafOf } from "./fingerprint.js";
import { hashText } from "./hash.js";
import type { LeafValue, TreeAdapter, TreeFolder } from "./tree-adapter.js";

const SEEDS = { string: 4, other: 5 };
// Tables hold many numbers as text, some with a unit: "12", "2m", "-0.5s".
const QUANTITY_TEXT = /^[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})[a-z%]{0,3}$/;

/** A table repeats a few thousand names. A token file has many more, and repeats none. */
const MOST_SHARED_KEYS = 4096;

/** Makes the nodes of one fingerprint. */
export class FingerprintBuilder implements TreeFolder<Key, Fingerprint> {
  readonly #keys = new Map<string, Key>();

  key(name: string): Key {
    let key = this.#keys.get(name);
    if (!key) {
      // A copy, since a slice of a file's text would keep all of that text in memory.
      key = keyOf(` ${name}`.slice(1));
      if (this.#keys.size < MOST_SHARED_KEYS) this.#keys.set(name, key);
    }
    return key;
  }

  leaf(value: LeafValue, label = ""): Fingerprint {
    const kind = typeof value === "string" ? SEEDS.string : SEEDS.other;
    const seed = label ? hashText(label, kind).hi : kind;
    const exact = hashText(String(value), seed);
    const isFraction = typeof value === "number" && !Number.isInteger(value);
    const rounded = isFraction ? hashText(String(Number(value.toFixed(6))), seed) : exact;
    return leafOf(exact, rounded, typeof value === "string" ? QUANTITY_TEXT.test(value) : value !== null);
  }

  list(entries: readonly Fingerprint[], label = ""): Fingerprint {
    return branchOf("list", label, [], entries.slice());
  }

  /** A repeated name has its first place and its last value. */
  map(keys: readonly Key[], members: readonly Fingerprint[], label = ""): Fingerprint {
    const map = branchOf("map", label, keys.slice(), members.slice());
    if (map.hasDistinctKeys) return map;
    const last = [
      ...new Map(keys.map((key, index) => [key.name, { key, member: members[index] as Fingerprint }])).values(),
    ];
    return branchOf(
      "map",
      label,
      last.map(({ key }) => key),
      last.map(({ member }) => member),
    );
  }
}

/** Hashes a tree. The result holds its names and shape, and none of its values. */
export function fingerprint<Node>(adapter: TreeAdapter<Node>, tree: Node): Fingerprint {
  const builder = new FingerprintBuilder();
  function hash(node: Node): Fingerprint {
    const kind = adapter.kind(node);
    const label = adapter.label?.(node);
    if (kind === "leaf") return builder.leaf(adapter.value(node), label);
    if (kind === "list") return builder.list(adapter.entries(node).map(hash), label);
    const keys: Key[] = [];
    const members: Fingerprint[] = [];
    adapter.forEachMember(node, (name, member) => {
      keys.push(builder.key(name));
      members.push(hash(member));
    });
    return builder.map(keys, members, label);
  }
  return adapter.fold ? adapter.fold(tree, builder) : hash(tree);
}
