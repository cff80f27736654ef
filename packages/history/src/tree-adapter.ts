import type { Fingerprint, NodeKind } from "./fingerprint.js";
import { FingerprintBuilder } from "./fingerprint-builder.js";

/** What a leaf holds. Numbers are compared by value, under the six-decimal rule. */
export type LeafValue = string | number | boolean | null;

/** Shows one format's nodes as a keyed tree. Nodes are never changed: the two `with…` methods return new ones. */
export interface TreeAdapter<Node> {
  /** What a node is. */
  kind(node: Node): NodeKind;
  /** Visits a map's members. One that is left out is no evidence, and stays as the game has it. A repeated name's last value counts. */
  forEachMember(map: Node, visit: (name: string, member: Node) => void): void;
  /** A list's entries. */
  entries(list: Node): readonly Node[];
  /** A leaf's value. */
  value(leaf: Node): LeafValue;
  /** Anything else that is part of a node's value, such as a type flag. */
  label?(node: Node): string | undefined;
  /** The map with members replaced, added, or (for `undefined`) removed. */
  withMembers(map: Node, changes: ReadonlyMap<string, Node | undefined>): Node;
  /** The list with other entries. */
  withEntries(list: Node, entries: readonly Node[]): Node;
  /** Sends a whole tree to `sink`, for a format that can do so without making its nodes. It must agree with the rest. */
  stream?(tree: Node, sink: TreeSink): void;
}

/** Receives a tree depth first. `name` is a member's, and is `undefined` for the root and for the entries of a list. */
export interface TreeSink {
  /** A leaf. */
  leaf(name: string | undefined, value: LeafValue, label?: string): void;
  /** The start of a map or list. */
  open(name: string | undefined, kind: "map" | "list", label?: string): void;
  /** Its end. */
  close(): void;
}

/** Hashes a tree. The result holds its names and shape, and none of its values. */
export function fingerprint<Node>(adapter: TreeAdapter<Node>, tree: Node): Fingerprint {
  const builder = new FingerprintBuilder();
  function send(name: string | undefined, node: Node): void {
    const kind = adapter.kind(node);
    if (kind === "leaf") {
      builder.leaf(name, adapter.value(node), adapter.label?.(node));
      return;
    }
    builder.open(name, kind, adapter.label?.(node));
    if (kind === "map") adapter.forEachMember(node, send);
    else for (const entry of adapter.entries(node)) send(undefined, entry);
    builder.close();
  }
  if (adapter.stream) adapter.stream(tree, builder);
  else send(undefined, tree);
  return builder.result();
}
