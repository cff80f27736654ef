import { Fingerprint, makeKey, mapOf, type TreePath } from "../fingerprint.js";
import type { TreeAdapter } from "../tree-adapter.js";

/** How to get from one of the game's nodes to the merged one. */
export type Patch =
  | { readonly op: "take"; readonly mod: string; readonly path: TreePath }
  | { readonly op: "remove" }
  | { readonly op: "members"; readonly members: ReadonlyMap<string, Patch> }
  | { readonly op: "entries"; readonly entries: readonly EntryPatch[] };

/** An entry of a merged list: the game's at `index`, patched or not, or one that is only a patch. */
export interface EntryPatch {
  readonly index?: number;
  readonly patch?: Patch | undefined;
}

/** What applying a patch needs of a tree. */
interface Editor<Node> extends Pick<TreeAdapter<Node>, "withMembers" | "withEntries"> {
  child(node: Node, step: string | number): Node | undefined;
}

export function editorOf<Node>(adapter: TreeAdapter<Node>): Editor<Node> {
  const opened = new Map<Node, Map<string | number, Node>>();
  function open(node: Node) {
    if (adapter.kind(node) === "list") return new Map<string | number, Node>(adapter.entries(node).entries());
    const members = new Map<string | number, Node>();
    adapter.forEachMember(node, (name, member) => members.set(name, member));
    return members;
  }
  return {
    withMembers: (map, changes) => adapter.withMembers(map, changes),
    withEntries: (list, entries) => adapter.withEntries(list, entries),
    child(node, step) {
      const children = opened.get(node) ?? open(node);
      opened.set(node, children);
      return children.get(step);
    },
  };
}

export const fingerprintEditor: Editor<Fingerprint> = {
  child: (node, step) => node.get(step),
  withEntries: (list, entries) => Fingerprint.branch(list.label, undefined, entries),
  withMembers(map, changes) {
    const added = [...changes.keys()].filter((name) => !map.get(name)).map(makeKey);
    return mapOf(
      map,
      [...map.keys, ...added].map((key, index) => [
        key,
        changes.has(key.name) ? changes.get(key.name) : map.children[index],
      ]),
    );
  },
};

export function applyPatch<Node>(
  editor: Editor<Node>,
  root: Patch | undefined,
  game: Node,
  mods: ReadonlyMap<string, Node>,
): Node {
  const present = (node: Node | undefined): Node => {
    if (node === undefined) throw new TypeError("The trees are not the ones whose fingerprints were merged");
    return node;
  };
  function apply(node: Node | undefined, patch: Patch | undefined): Node | undefined {
    if (!patch) return node;
    if (patch.op === "remove") return undefined;
    if (patch.op === "take") {
      return patch.path.reduce((parent, step) => present(editor.child(parent, step)), present(mods.get(patch.mod)));
    }
    const parent = present(node);
    if (patch.op === "members") {
      const changes = [...patch.members].map(
        ([name, inner]) => [name, apply(editor.child(parent, name), inner)] as const,
      );
      return editor.withMembers(parent, new Map(changes));
    }
    const entries = patch.entries.map(({ index, patch }) => apply(editor.child(parent, index ?? -1), patch));
    return editor.withEntries(
      parent,
      entries.filter((entry) => entry !== undefined),
    );
  }
  return present(apply(game, root));
}
