import type { Merge } from "@modmend/history";
import type { Kv3Value } from "@modmend/kv3";
import type { Resource } from "@modmend/resource";
import { resourcesNamedIn } from "../tables/listed-resources.js";
import type { TableCopy } from "./evidence.js";
import { kv3Tree } from "./kv3-tree.js";

/** Today's resource with the merged table, and with those of the mods' references that it still names. */
export function writeMerged(game: Resource, copies: readonly TableCopy[], merge: Merge): Resource {
  const document = game.kv3("DATA");
  const root = merge.build(
    kv3Tree,
    document.root,
    new Map<string, Kv3Value>(copies.map((copy) => [copy.mod.id, copy.root])),
  );
  if (root === document.root) return game;
  const merged = game.withBlock("DATA", document.withRoot(root));
  const listed = new Set(copies.flatMap((copy) => copy.resource.references().map(({ name }) => name)));
  for (const { name } of listed.size > 0 ? game.references() : []) listed.delete(name);
  return listed.size === 0 ? merged : merged.withReferences(resourcesNamedIn(root, listed));
}
