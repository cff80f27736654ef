import { toHex } from "@modmend/binary";
import { type Fingerprint, fingerprint, type LeafValue, type TreeAdapter } from "@modmend/history";
import { type Kv3Array, type Kv3Cursor, type Kv3Object, type Kv3Value, walkKv3 } from "@modmend/kv3";

// Compilers drop or rewrite these, so nearly every row would look edited.
const isCompilerNote = (key: string) => key === "_editor" || key === "_include";

function leafValue(value: Kv3Cursor["value"]): LeafValue {
  if (typeof value === "bigint") return `\0integer ${value}`;
  return typeof value === "object" && value !== null ? `\0blob ${toHex(value)}` : (value ?? null);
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
  entries: (list) => (list as Kv3Array).items(),
  value: (leaf) => leafValue(leaf.kind === "integer" ? leaf.exact : "value" in leaf ? leaf.value : null),
  label: (node) => node.flag,
  withMembers(map, changes) {
    const object = map as Kv3Object;
    return object.withEntries(new Map<string, Kv3Value | undefined>([...object, ...changes]));
  },
  withEntries: (list, entries) => (list as Kv3Array).withItems(entries),
  stream(tree, sink) {
    walkKv3(tree, {
      enter(cursor) {
        const { key, kind, flag } = cursor;
        const name = typeof key === "string" ? key : undefined;
        if (name !== undefined && isCompilerNote(name)) return false;
        if (kind === "object" || kind === "array") sink.open(name, kind === "object" ? "map" : "list", flag);
        else sink.leaf(name, leafValue(cursor.value), flag);
        return true;
      },
      leave: () => sink.close(),
    });
  },
};

const fingerprints = new WeakMap<Kv3Value, Fingerprint>();

/** The fingerprint of a table or a row. Values never change, so each is hashed once however many rules ask. */
export function fingerprintOf(value: Kv3Value): Fingerprint {
  const print = fingerprints.get(value) ?? fingerprint(kv3Tree, value);
  fingerprints.set(value, print);
  return print;
}
