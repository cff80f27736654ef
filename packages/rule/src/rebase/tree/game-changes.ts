import type { Fingerprint, TreeAdapter } from "@modmend/history";
import { isUnchanged, listEdits } from "@modmend/history";
import { formatTreePath, nodeAt } from "@modmend/history/internal";
import type { GameChange } from "../kind.js";

interface Hashed<Node> {
  readonly tree: Node;
  readonly fingerprint: Fingerprint;
}

/** What the game has changed in a keyed tree since an old version. */
export function treeChanges<Node>(
  { tree, describe }: { readonly tree: TreeAdapter<Node>; describe(node: Node): string },
  old: Fingerprint,
  today: Hashed<Node>,
  copy: Hashed<Node> | undefined,
  nameOf = formatTreePath,
): GameChange[] {
  // A dump has six decimals, so the game's longer numbers are no change.
  const edits = listEdits({ base: old, mod: today.fingerprint }, old).filter(
    ({ kind, path, gamePath = path }) =>
      kind !== "changed" || !isUnchanged(old.at(gamePath), today.fingerprint.at(path)),
  );
  return edits.map(({ kind, path, gamePath: oldPath }) => {
    const now = kind === "removed" ? undefined : nodeAt(tree, today.tree, path);
    const isInCopy = copy && oldPath && isUnchanged(copy.fingerprint.at(oldPath), old.at(oldPath));
    const before = isInCopy ? nodeAt(tree, copy.tree, oldPath) : undefined;
    const [value, was] = [now, before].map((node) => (node === undefined ? undefined : describe(node)));
    return { path: nameOf(path), row: nameOf(path.slice(0, 1)), kind, value, was };
  });
}
