import { withEntries, withMembers } from "../derive.js";
import type { Fingerprint, TreePath } from "../fingerprint.js";
import { childOf, type TreeAdapter } from "../tree-adapter.js";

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
export interface Editor<Node> extends Pick<TreeAdapter<Node>, "withMembers" | "withEntries"> {
  child(node: Node, step: string | number): Node | undefined;
}

export function editorOf<Node>(adapter: TreeAdapter<Node>): Editor<Node> {
  return {
    withMembers: (map, changes) => adapter.withMembers(map, changes),
    withEntries: (list, entries) => adapter.withEntries(list, entries),
    child: (node, step) => childOf(adapter, node, step),
  };
}

export const fingerprintEditor: Editor<Fingerprint> = {
  child: (node, step) => node.get(step),
  withEntries,
  withMembers,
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
  // Each edit lies near the one before, so the nodes on the way to that one are kept.
  let last: { mod?: string; path: TreePath } = { path: [] };
  const trail: Node[] = [];
  function take(wanted: { mod: string; path: TreePath }): Node {
    const { mod, path } = wanted;
    let depth = 0;
    if (mod !== last.mod) trail[0] = present(mods.get(mod));
    else while (depth < path.length && path[depth] === last.path[depth]) depth++;
    for (; depth < path.length; depth++) {
      trail[depth + 1] = present(editor.child(trail[depth] as Node, path[depth] as string | number));
    }
    last = wanted;
    return trail[depth] as Node;
  }
  function apply(node: Node | undefined, patch: Patch | undefined): Node | undefined {
    if (!patch) return node;
    if (patch.op === "remove") return undefined;
    if (patch.op === "take") return take(patch);
    const parent = present(node);
    if (patch.op === "members") {
      const changes = new Map<string, Node | undefined>();
      patch.members.forEach((inner, name) => {
        const needsOld = inner.op === "members" || inner.op === "entries";
        changes.set(name, apply(needsOld ? editor.child(parent, name) : undefined, inner));
      });
      return editor.withMembers(parent, changes);
    }
    const entries = patch.entries.map(({ index, patch }) => apply(editor.child(parent, index ?? -1), patch));
    return editor.withEntries(
      parent,
      entries.filter((entry) => entry !== undefined),
    );
  }
  return present(apply(game, root));
}
