import { Fingerprint, type Key, makeKey, type NodeKind } from "./fingerprint.js";
import { hashText } from "./hash.js";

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
}

const SEEDS = { string: 4, other: 5 };
// Tables hold many numbers as text, some with a unit: "12", "2m", "-0.5s".
const QUANTITY_TEXT = /^[-+]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})[a-z%]{0,3}$/;

function leafPrint(value: LeafValue, label: string): Fingerprint {
  const seed = typeof value === "string" ? SEEDS.string : SEEDS.other;
  const hash = (content: LeafValue) => hashText(String(content), label ? hashText(label, seed).hi : seed);
  const exact = hash(value);
  const rounded = typeof value === "number" && !Number.isInteger(value) ? hash(Number(value.toFixed(6))) : exact;
  return Fingerprint.leaf(exact, rounded, typeof value === "string" ? QUANTITY_TEXT.test(value) : value !== null);
}

/** A key, with the number of the last map that used it: that finds repeated names without a set for each map. */
interface SeenKey {
  key: Key;
  lastMap: number;
}

/** Hashes a tree. The result holds its names and shape, and none of its values. */
export function fingerprint<Node>(adapter: TreeAdapter<Node>, tree: Node): Fingerprint {
  const seenKeys = new Map<string, SeenKey>();
  const plainLeaves = new Map<LeafValue, Fingerprint>();
  let maps = 0;

  function printLeaf(value: LeafValue, label: string): Fingerprint {
    if (label) return leafPrint(value, label);
    let print = plainLeaves.get(value);
    if (!print) {
      print = leafPrint(value, "");
      plainLeaves.set(value, print);
    }
    return print;
  }

  function printMap(map: Node, label: string): Fingerprint {
    const id = ++maps;
    const keys: Key[] = [];
    const members: Node[] = [];
    let repeats = false;
    adapter.forEachMember(map, (name, member) => {
      let seen = seenKeys.get(name);
      if (!seen) {
        seen = { key: makeKey(name), lastMap: 0 };
        seenKeys.set(name, seen);
      }
      repeats ||= seen.lastMap === id;
      seen.lastMap = id;
      keys.push(seen.key);
      members.push(member);
    });
    if (!repeats) return Fingerprint.branch(label, keys, members.map(print));
    const last = new Map(keys.map((key, index) => [key, members[index] as Node]));
    return Fingerprint.branch(label, [...last.keys()], [...last.values()].map(print));
  }

  function print(node: Node): Fingerprint {
    const kind = adapter.kind(node);
    const label = adapter.label?.(node) ?? "";
    if (kind === "leaf") return printLeaf(adapter.value(node), label);
    if (kind === "map") return printMap(node, label);
    return Fingerprint.branch(label, undefined, adapter.entries(node).map(print));
  }

  return print(tree);
}
