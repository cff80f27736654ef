import { toHex } from "@modmend/binary";
import { type Fingerprint, fingerprint, type TreeAdapter } from "@modmend/history";
import type { Kv3Array, Kv3Object, Kv3Value } from "@modmend/kv3";

// Compilers drop or rewrite these, so nearly every row would look edited.
const isCompilerNote = (key: string) => key === "_editor" || key === "_include";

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
  entries: (list) => (list as Kv3Array).items(),
  value(leaf) {
    if (leaf.kind === "integer") return typeof leaf.exact === "bigint" ? `\0integer ${leaf.exact}` : leaf.exact;
    if (leaf.kind === "blob") return `\0blob ${toHex(leaf.value)}`;
    return leaf.kind === "string" || leaf.kind === "float" || leaf.kind === "boolean" ? leaf.value : null;
  },
  label: (node) => node.flag,
  withMembers(map, changes) {
    const object = map as Kv3Object;
    return object.withEntries(new Map<string, Kv3Value | undefined>([...object, ...changes]));
  },
  withEntries: (list, entries) => (list as Kv3Array).withItems(entries),
};

const fingerprints = new WeakMap<Kv3Value, Fingerprint>();

/** The fingerprint of a table or a row. Values never change, so each is hashed once however many rules ask. */
export function fingerprintOf(value: Kv3Value): Fingerprint {
  const print = fingerprints.get(value) ?? fingerprint(kv3Tree, value);
  fingerprints.set(value, print);
  return print;
}
