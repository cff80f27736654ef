import { type Fingerprint, plainTree } from "@modmend/history";
import type { GameChange } from "@modmend/rule/internal";
import { treeChanges } from "@modmend/rule/internal";
import { readTokenFile } from "../token-file/read-token-file.js";
import { byId, printOf, valuesOf } from "../token-tree.js";

/** The tokens that the game has added, reworded or dropped since an old version. */
export function tokenChanges(
  old: Fingerprint,
  today: Uint8Array,
  copy: Uint8Array | undefined,
  file: string,
): GameChange[] {
  const open = (bytes: Uint8Array) => {
    const tokens = byId(readTokenFile(bytes, { file }).tokens);
    return { tokens, tree: valuesOf(tokens), fingerprint: printOf(tokens) };
  };
  const [game, mod] = [open(today), copy && open(copy)];
  const nameOf = (id: string) => (game.tokens.get(id) ?? mod?.tokens.get(id))?.key ?? id;
  return treeChanges({ tree: plainTree, describe: String }, old, game, mod, ([id]) => nameOf(String(id)));
}
