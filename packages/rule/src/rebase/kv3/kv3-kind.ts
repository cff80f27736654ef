import { type Kv3Value, kv3, parseKv3Text, printKv3Text } from "@modmend/kv3";
import { createResource, type Resource, readResource, writeResource } from "@modmend/resource";
import { defineKind, type KindDefinition, type TreeKind } from "../tree/tree-kind.js";
import { describeRivals, describeValue } from "./describe-value.js";
import { fingerprintOf, kv3Tree } from "./kv3-tree.js";
import { resourcesNamedIn } from "./listed-resources.js";

/** A compiled file whose `DATA` block is a KV3 object. */
export interface Kv3File {
  /** The file. */
  readonly resource: Resource;
  /** The root of its `DATA`. */
  readonly tree: Kv3Value;
}

type Definition = KindDefinition<Kv3Value, Kv3File>;

/** A mergeable kind of compiled KV3 file. */
export function defineKv3Kind(
  definition: Pick<
    Definition,
    "id" | "extensions" | "bindings" | "keepsRemoved" | "onlyLooks" | "readClues" | "presentationTest" | "source"
  >,
): TreeKind<Kv3Value, Kv3File> {
  return defineKind<Kv3Value, Kv3File>({
    ...definition,
    tree: kv3Tree,
    parse: (bytes, file) => kv3File(file.endsWith("_c") ? readResource(bytes, { file }) : parseSource(bytes, file)),
    read: async (file) => kv3File(await file.resource()),
    fingerprint: fingerprintOf,
    write,
    describe: describeValue,
    describeRivals,
    source: definition.source ?? {
      pathOf: (path) => path.replace(/_c$/, ""),
      compile: (bytes, file) => writeResource(parseSource(bytes, file)),
      decompile: (bytes, file) => printKv3Text(readResource(bytes, { file }).kv3("DATA")),
    },
  });
}

export function kv3File(resource: Resource): Kv3File {
  const data = resource.kv3("DATA");
  // The game has sound event files with no events, whose root is null.
  return { resource, tree: data.root.kind === "null" ? kv3.from({}) : data.object() };
}

function parseSource(bytes: Uint8Array, file: string): Resource {
  return createResource({ version: 0, blocks: [{ kind: "DATA", content: parseKv3Text(bytes, { file }) }] });
}

/** Today's resource with the merged tree, and with those of the mods' references that it still names. */
function write(root: Kv3Value, { resource: game, tree }: Kv3File, copies: readonly Kv3File[]): Resource {
  if (root === tree) return game;
  const merged = game.withBlock("DATA", game.kv3("DATA").withRoot(root));
  const listed = new Set(copies.flatMap((copy) => copy.resource.references().map(({ name }) => name)));
  for (const { name } of listed.size > 0 ? game.references() : []) listed.delete(name);
  return listed.size === 0 ? merged : merged.withReferences(resourcesNamedIn(root, listed));
}
