import { withMembers } from "../derive.js";
import type { EditSet } from "../edits.js";
import { type Fingerprint, forEachDifference, isUnchanged, type TreePath } from "../fingerprint.js";
import { type Editor, editorOf, fingerprintEditor } from "../merge/patch.js";
import type { TreeAdapter } from "../tree-adapter.js";
import { isFree, type Move, type MoveFinder } from "./find-moves.js";

/** A node with its fingerprint. */
export interface Printed<Node> {
  readonly node: Node;
  readonly print: Fingerprint;
}

/** The moves of each row that has any. */
export type RowMoves = ReadonlyMap<string, readonly Move[]>;

/** A row with its fields where `table` has them. A map takes the flag of its new place, and keeps its own members. */
export function moveRow<Node>(
  adapter: TreeAdapter<Node>,
  row: Printed<Node>,
  moves: readonly Move[],
  table: Printed<Node>,
): Node {
  return relocate(editorOf(adapter), row, moves, table);
}

function relocate<Node>(editor: Editor<Node>, row: Printed<Node>, moves: readonly Move[], table: Printed<Node>): Node {
  const at = (root: Node, path: TreePath) => path.reduce((node, step) => editor.child(node, step) as Node, root);
  const emptied = (path: TreePath, kept: readonly string[] = []) => {
    const names = table.print
      .at(path)
      ?.names()
      .filter((name) => !kept.includes(name));
    return editor.withMembers(at(table.node, path), new Map(names?.map((name) => [name, undefined])));
  };
  function set(node: Node, [name = "", ...rest]: readonly string[], value: Node | undefined, model: TreePath): Node {
    const inner =
      rest.length === 0
        ? value
        : set(editor.child(node, name) ?? emptied([...model, name]), rest, value, [...model, name]);
    return editor.withMembers(node, new Map([[name, inner]]));
  }
  return moves.reduce((moved, { from, to, model, gained }) => {
    const [own, target] = [row.print.at(from), table.print.at([model, ...to])];
    if (!own) return moved;
    let value = at(row.node, from);
    if (own.kind === "map" && target?.kind === "map" && (own.label !== target.label || gained.length > 0)) {
      const members = new Map(own.names().map((name) => [name, editor.child(value, name)]));
      value = editor.withMembers(emptied([model, ...to], gained), members);
    }
    return set(set(moved, from, undefined, []), to, value, [model]);
  }, row.node);
}

function movePrint(tree: Fingerprint, moves: RowMoves, table: Fingerprint): Fingerprint {
  const rows = [...moves].map(([name, own]) => {
    const row = tree.get(name);
    return [
      name,
      row && relocate(fingerprintEditor, { node: row, print: row }, own, { node: table, print: table }),
    ] as const;
  });
  return withMembers(tree, new Map(rows));
}

/** The edits with each that lies in a moved field at its new place. That includes the fields of a new row. */
export function moveEdits(
  { base, mod }: EditSet,
  movesIn: MoveFinder,
  today: Fingerprint,
): { edits: EditSet; moves: RowMoves } {
  const moves = new Map<string, Move[]>();
  forEachDifference(mod, base, (step, ours, old) => {
    const name = String(step);
    if (ours?.kind !== "map" || isUnchanged(ours, old)) return;
    const deleted = old ? movesIn(name, old).filter(({ from, to }) => !ours.at(from) && isFree(ours, to)) : [];
    const edited = [...movesIn(name, ours), ...deleted].filter(
      ({ from }) => !isUnchanged(ours.at(from), old?.at(from)),
    );
    if (edited.length > 0) moves.set(name, edited);
  });
  return { edits: { base: movePrint(base, moves, today), mod: movePrint(mod, moves, today) }, moves };
}

/** Today's tree with its moved fields where an older copy has them, so that their values can be compared. */
export function moveBack(today: Fingerprint, movesIn: MoveFinder, copy: Fingerprint): Fingerprint {
  const moves = new Map<string, Move[]>();
  forEachDifference(copy, today, (step, ours, theirs) => {
    const model = String(step);
    const own = ours && theirs ? movesIn(model, ours) : [];
    if (own.length > 0)
      moves.set(
        model,
        own.map(({ from, to }) => ({ from: to, to: from, model, gained: [] })),
      );
  });
  return movePrint(today, moves, copy);
}

/** Where a place of the moved tree was in the mod's own. */
export function pathBefore(path: TreePath, moves: RowMoves): TreePath {
  const [row = "", ...rest] = path;
  const move = moves.get(String(row))?.find(({ to }) => to.every((name, depth) => rest[depth] === name));
  return move ? [row, ...move.from, ...rest.slice(move.to.length)] : path;
}
