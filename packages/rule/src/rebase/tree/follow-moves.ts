import { listEdits, type TreeAdapter } from "@modmend/history";
import { childOf, findMoves, moveEdits, moveRow, pathBefore, type RowMoves } from "@modmend/history/internal";
import type { DatedCopy, Decision } from "../uncertain.js";
import type { TreeCopy, TreeFile, TreeGame } from "./tree-kind.js";

/** A decision whose edits are where today's game has their fields. */
export interface Followed<Node> {
  /** The copy's tree, moved likewise. With only a game summary it stays as it is. */
  readonly tree: Node;
  readonly moves: RowMoves;
}

/** Answers and frozen edits speak of the copy as it is shipped, so the moves come after them. */
export function followMoves<Node, Copy extends DatedCopy & TreeCopy<TreeFile<Node>>>(
  decision: Decision<Copy>,
  game: TreeGame<TreeFile<Node>>,
  adapter: TreeAdapter<Node>,
): Decision<Copy> & Followed<Node> {
  const { fingerprint, file, baseline } = decision.copy;
  const today = game.past.game ?? { fingerprint: game.fingerprint };
  const base = baseline.state === "matched" ? baseline.edits.base : undefined;
  const movesIn = findMoves(fingerprint, { series: game.past.series, game: today, base });
  const { edits, moves } = moveEdits(decision.edits, movesIn, game.fingerprint);
  if (moves.size === 0) return { ...decision, moves, tree: file.tree };

  const table = game.file && { node: game.file.tree, print: game.fingerprint };
  const rows = [...moves].flatMap(([name, own]) => {
    const [node, print] = [childOf(adapter, file.tree, name), fingerprint.get(name)];
    return table && node !== undefined && print ? [[name, moveRow(adapter, { node, print }, own, table)] as const] : [];
  });
  return {
    ...decision,
    edits,
    listed: listEdits(edits, game.fingerprint),
    wants: (path) => decision.wants(pathBefore(path, moves)),
    moves,
    tree: adapter.withMembers(file.tree, new Map(rows)),
  };
}
