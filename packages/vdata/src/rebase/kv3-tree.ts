import { toHex } from "@modmend/binary";
import { type Fingerprint, fingerprint, type LeafValue, type TreeAdapter } from "@modmend/history";
import { foldKv3, type Kv3Array, type Kv3Object, type Kv3Value } from "@modmend/kv3";

// Compilers drop or rewrite these, so nearly every row would look edited.
const isCompilerNote = (key: string) => key === "_editor" || key === "_include";

function leafValue(leaf: Kv3Value): LeafValue {
  const value = leaf.kind === "integer" ? leaf.exact : "value" in leaf ? leaf.value : null;
  if (typeof value === "bigint") return `\0integer ${value}`;
  return typeof value === "object" && value !== null ? `\0blob ${toHex(value)}` : value;
}

/** KV3 as a keyed tree. Flags are part of a value; widths, packing, and integer against float are not. */
export const kv3Tree: TreeAdapter<Kv3Value> = {
  kind: ({ kind }) => (kind === "object" ? "map" : kind === "array" ? "list" : "leaf"),
  forEachMember(map, visit) {
    const keys = (map as Kv3Object).keys();
    const values = (map as Kv3Object).values();
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      if (!isCompilerNote(key)) visit(key, values[index] as Kv3Value);
    }
  },
  member: (map, name) => (map as Kv3Object).getLast(name),
  entries: (list) => (list as Kv3Array).items(),
  value: leafValue,
  label: (node) => node.flag,
  withMembers: (map, changes) => (map as Kv3Object).withChanges(changes),
  withEntries: (list, entries) => (list as Kv3Array).withItems(entries),
  fold: (tree, folder) =>
    foldKv3(tree, {
      key: (key) => (isCompilerNote(key) ? undefined : folder.key(key)),
      scalar: (leaf) => folder.leaf(leafValue(leaf), leaf.flag),
      array: (items, flag) => folder.list(items, flag),
      object: (keys, values, flag) => folder.map(keys, values, flag),
    }),
};

const fingerprints = new WeakMap<Kv3Value, Fingerprint>();

/** The fingerprint of a table or a row. Values never change, so each is hashed once however many rules ask. */
export function fingerprintOf(value: Kv3Value): Fingerprint {
  const print = fingerprints.get(value) ?? fingerprint(kv3Tree, value);
  fingerprints.set(value, print);
  return print;
}
