import { remember, toHex } from "@modmend/binary/internal";
import type { Fingerprint, TreeAdapter } from "@modmend/history";
import { fingerprint } from "@modmend/history";
import type { LeafValue, TreeFolder } from "@modmend/history/internal";
import type { Kv3Array, Kv3Folder, Kv3Object, Kv3Value } from "@modmend/kv3";
import { foldKv3 } from "@modmend/kv3";
import type { Kv3Flag, Kv3Scalar } from "@modmend/kv3/internal";

// Compilers drop or rewrite these, so nearly every row would look edited.
const isCompilerNote = (key: string) => key === "_editor" || key === "_include";

function leafValue(leaf: Kv3Value): LeafValue {
  // A """ string keeps the line ends of the file that it was compiled from.
  if (leaf.kind === "string") return leaf.value.includes("\r\n") ? leaf.value.replaceAll("\r\n", "\n") : leaf.value;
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
  fold: (tree, folder) => foldKv3(tree, new Kv3TreeFolder(folder)),
};

// Closures would be new for each table, and the engine would discard the code that it had optimised for the last.
class Kv3TreeFolder<Name, T> implements Kv3Folder<Name, T> {
  constructor(private readonly folder: TreeFolder<Name, T>) {}

  key(key: string) {
    return isCompilerNote(key) ? undefined : this.folder.key(key);
  }

  scalar(leaf: Kv3Scalar) {
    return this.folder.leaf(leafValue(leaf), leaf.flag);
  }

  array(items: T[], flag: Kv3Flag | undefined) {
    return this.folder.list(items, flag);
  }

  object(keys: Name[], values: T[], flag: Kv3Flag | undefined) {
    return this.folder.map(keys, values, flag);
  }
}

/** The fingerprint of a table or a row. Values never change, so each is hashed once however many rules ask. */
export const fingerprintOf = /* @__PURE__ */ remember((value: Kv3Value): Fingerprint => fingerprint(kv3Tree, value));
