import { listEdits, type TreeAdapter } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import {
  childOf,
  findMoves,
  formatTreePath,
  moveEdits,
  moveRow,
  pathBefore,
  renameRows,
  renaming,
} from "@modmend/history/internal";
import type { DatedCopy, Decision } from "../uncertain.js";
import type { TreeCopy, TreeFile, TreeGame } from "./tree-kind.js";

/** A decision whose edits are where today's game has their rows and fields. */
export interface Followed<Node> {
  /** The copy's tree, moved likewise. With only a game summary its fields stay where they are. */
  readonly tree: Node;
  /** Each move, in words. */
  readonly moves: ReadonlySet<string>;
  /** Where a place of that tree is in the copy as it is shipped. */
  shippedPath(path: TreePath): TreePath;
}

/** Answers and frozen edits speak of the copy as it is shipped, so the moves come after them. */
export function followMoves<Node, Copy extends DatedCopy & TreeCopy<TreeFile<Node>>>(
  decision: Decision<Copy>,
  game: TreeGame<TreeFile<Node>>,
  adapter: TreeAdapter<Node>,
): Decision<Copy> & Followed<Node> {
  const { fingerprint, file, baseline } = decision.copy;
  const evidence = {
    series: game.past.series,
    game: game.past.game ?? { fingerprint: game.fingerprint },
    base: baseline.state === "matched" ? baseline.edits.base : undefined,
  };
  const { edits: named, renamed } = renameRows(decision.edits, evidence);
  const { edits, moves } = moveEdits(named, findMoves(fingerprint, evidence), game.fingerprint);
  if (moves.size + renamed.size === 0)
    return { ...decision, moves: new Set(), tree: file.tree, shippedPath: (path) => path };

  const rows = renaming(renamed, (name) => childOf(adapter, file.tree, name));
  const table = game.file && { node: game.file.tree, print: game.fingerprint };
  for (const [name, own] of moves) {
    const [node, print] = [rows.get(name) ?? childOf(adapter, file.tree, name), named.mod.get(name)];
    if (table && node !== undefined && print) rows.set(name, moveRow(adapter, { node, print }, own, table));
  }
  function shippedPath(path: TreePath): TreePath {
    const [before, row] = [pathBefore(path, moves), renamed.get(String(path[0]))];
    return row === undefined ? before : [row, ...before.slice(1)];
  }
  const fields = [...moves.values()].flat().map(({ from, to }) => `${formatTreePath(from)} to ${formatTreePath(to)}`);
  return {
    ...decision,
    edits,
    listed: listEdits(edits, game.fingerprint),
    wants: (path) => decision.wants(shippedPath(path)),
    moves: new Set([...[...renamed].map(([name, old]) => `${old} to ${name}`), ...fields]),
    shippedPath,
    tree: adapter.withMembers(file.tree, rows),
  };
}
