import type { NodeKind, TreePath } from "./fingerprint.js";

/** What a leaf holds. Numbers are compared by value, under the six-decimal rule. */
export type LeafValue = string | number | boolean | null;

/** Shows one format's nodes as a keyed tree. Nodes are never changed: the two `with…` methods return new ones. */
export interface TreeAdapter<Node> {
  /** What a node is. */
  kind(node: Node): NodeKind;
  /** Visits a map's members. One that is left out is no evidence, and stays as the game has it. A repeated name's last value counts. */
  forEachMember(map: Node, visit: (name: string, member: Node) => void): void;
  /** A map's member by name: the last, if the name is repeated. */
  member(map: Node, name: string): Node | undefined;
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
  /** Reduces a whole tree, for a format that can do so without making its nodes. It must agree with the rest. */
  fold?<Name, T>(tree: Node, folder: TreeFolder<Name, T>): T;
}

/** Reduces a tree from its leaves up. Equal subtrees have equal results, so each needs only one call. */
export interface TreeFolder<Name, T> {
  /** What stands for a member's name in `map`. */
  key(name: string): Name;
  /** The result for a leaf. */
  leaf(value: LeafValue, label?: string): T;
  /** The result for a list, from those of its entries. */
  list(entries: readonly T[], label?: string): T;
  /** The result for a map, from those of its members. */
  map(keys: readonly Name[], members: readonly T[], label?: string): T;
}

/** A map's member by name, or a list's entry by index. */
export function childOf<Node>(adapter: TreeAdapter<Node>, node: Node, step: string | number): Node | undefined {
  if (adapter.kind(node) !== (typeof step === "number" ? "list" : "map")) return undefined;
  return typeof step === "number" ? adapter.entries(node)[step] : adapter.member(node, step);
}

/** The node at a path, if the tree has one there. */
export function nodeAt<Node>(adapter: TreeAdapter<Node>, root: Node | undefined, path: TreePath): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, step) => (node === undefined ? node : childOf(adapter, node, step)),
    root,
  );
}
