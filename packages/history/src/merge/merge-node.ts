import { groupBy } from "@modmend/binary/internal";
import { listEdits } from "../edits.js";
import { areKin, type Fingerprint, forEachDifference, isUnchanged, type TreePath } from "../fingerprint.js";
import { isVector } from "../vector.js";
import { type Contest, type Side, settle } from "./contest.js";
import { type ListScript, translateListEdits } from "./list-script.js";
import type { EntryPatch, Patch } from "./patch.js";

type Node = Fingerprint | undefined;

const agree = (a: Node, b: Node) => isUnchanged(a, b) || isUnchanged(b, a);

/** Merges what the sides did to one node. Returns `undefined` when the game's node stays. */
export function mergeNode(contest: Contest, path: TreePath, game: Node, all: readonly Side[]): Patch | undefined {
  const lands = (side: Side) =>
    contest.policy.contestsGame ? prevails(contest, path, side, game) : canLand(contest, side, game);
  const sides = all.filter((side) => isEdit(side, game) && lands(side));
  const first = sides[0];
  if (!first) return undefined;
  if (sides.length === 1 && !editsInside(first, game)) return take(first, game);
  let inside = sides.filter((side) => editsInside(side, game));
  if (inside.length < sides.length) {
    const winner = sides.every((side) => agree(side.mod, first.mod)) ? first : settle(contest, "mods", path, sides);
    if (!winner || !inside.includes(winner)) return take(winner, game);
  }
  if (game?.kind === "map") return mergeMap(contest, path, game, inside);
  if (inside.every((side) => isUnchanged(side.mod, game))) inside = [];
  return game && inside.length > 0 ? mergeList(contest, path, game, inside) : undefined;
}

function isEdit({ base, mod }: Side, game: Node): boolean {
  if (isUnchanged(mod, base)) return false;
  // Digits that a text dump had lost are no edit when today's game has those very digits.
  return !(isUnchanged(base, mod) && isUnchanged(mod, game));
}

function canLand(contest: Contest, { id, base, mod, path }: Side, game: Node): boolean {
  if (!base || (game && (game.kind === base.kind || game.kind === mod?.kind))) return true;
  if (!game && onlyRemoves(base, mod)) return false;
  const kept = !game && (contest.policy.keepsRemoved?.(path, id) ?? false);
  contest.stranded.push({ mod: id, path, reason: game ? "reshaped" : "removed", kept });
  return kept;
}

function prevails(contest: Contest, path: TreePath, side: Side, game: Node): boolean {
  const { base, mod } = side;
  if (agree(base, game) || agree(mod, game) || editsInside(side, game)) return true;
  return !(base && !game && onlyRemoves(base, mod)) && settle(contest, "game", path, [side]) !== undefined;
}

/** The game has done the same and more, when it has removed the whole node. */
function onlyRemoves(base: Fingerprint, mod: Node): boolean {
  return !mod || listEdits({ base, mod }).every((edit) => edit.kind === "removed");
}

function editsInside({ base, mod }: Side, game: Node): boolean {
  if (!mod || !game || mod.kind !== game.kind) return false;
  // Once the game has resized a vector, only a merge of its parts keeps what the game added.
  if (isVector(mod) && isVector(game) && (base ?? mod).size === game.size && mod.size >= game.size) return false;
  return base ? areKin(base, mod) : mod.kind === "map";
}

function take(side: Side | undefined, game: Node): Patch | undefined {
  if (!side || isUnchanged(side.mod, game)) return undefined;
  return side.mod ? { op: "take", mod: side.id, path: side.path } : { op: "remove" };
}

function mergeMap(contest: Contest, path: TreePath, game: Fingerprint, sides: readonly Side[]): Patch | undefined {
  const edited: Side[] = [];
  for (const { id, mod, base, path } of sides) {
    forEachDifference(mod, base, (name, ours, theirs) => {
      if (!isUnchanged(ours, theirs)) edited.push({ id, base: theirs, mod: ours, path: [...path, name] });
    });
  }
  const members = new Map<string, Patch>();
  const nameOf = (side: Side) => String(side.path.at(-1));
  const merge = (inner: readonly Side[], name: string) => {
    const patch = mergeNode(contest, [...path, name], game.get(name), inner);
    if (patch) members.set(name, patch);
  };
  if (sides.length > 1) groupBy(edited, nameOf).forEach(merge);
  else for (const side of edited) merge([side], nameOf(side));
  return members.size > 0 ? { op: "members", members } : undefined;
}

function descend({ id, base, mod, path }: Side, from: number, to: number | undefined): Side {
  return { id, base: base?.get(from), mod: mod?.get(to ?? -1), path: [...path, to ?? from] };
}

interface ListSide extends Side {
  readonly script: ListScript | undefined;
}

function mergeList(contest: Contest, path: TreePath, game: Fingerprint, all: readonly Side[]): Patch | undefined {
  let sides = all.map(
    ({ id, base, mod, path }): ListSide => ({
      id,
      base,
      mod,
      path,
      script: base && mod && translateListEdits(base, mod, game),
    }),
  );
  const isShifted = sides.some((side) => !side.script);
  if (isShifted || collide(sides, game)) {
    const chosen = settle(contest, isShifted ? "shifted" : "mods", path, sides);
    const winner = sides.find((side) => side === chosen);
    if (!winner?.script) return take(winner, game);
    const rivals = sides.filter((side) => side !== winner && side.script);
    sides = [winner];
    for (const rival of rivals) if (!collide([...sides, rival], game)) sides.push(rival);
  }
  const entries: EntryPatch[] = [];
  for (let index = 0; index <= game.children.length; index++) {
    const adder = sides.find((side) => side.script?.inserted.has(index));
    for (const added of adder?.script?.inserted.get(index) ?? []) {
      if (adder) entries.push({ patch: { op: "take", mod: adder.id, path: [...adder.path, added] } });
    }
    if (index === game.children.length) break;
    const editors: Side[] = [];
    for (const side of sides) {
      const edit = side.script?.touched.get(index);
      if (edit) editors.push(descend(side, edit.from, edit.to));
    }
    const patch = editors.length > 0 ? mergeNode(contest, [...path, index], game.get(index), editors) : undefined;
    entries.push({ index, patch });
  }
  return entries.some((entry) => entry.patch) ? { op: "entries", entries } : undefined;
}

function collide(sides: readonly ListSide[], game: Fingerprint): boolean {
  if (sides.length < 2) return false;
  if (isVector(game) && sides.some((side) => !agree(side.mod, sides[0]?.mod))) return true;
  const clash = (a: ListSide, b: ListSide) => {
    const differ = (ours: number | undefined, theirs: number | undefined) =>
      !agree(a.mod?.get(ours ?? -1), b.mod?.get(theirs ?? -1));
    for (const [gap, ours] of a.script?.inserted ?? []) {
      const theirs = b.script?.inserted.get(gap);
      if (theirs && (theirs.length !== ours.length || ours.some((index, at) => differ(index, theirs[at])))) return true;
    }
    return false;
  };
  return sides.some((a, index) => sides.slice(index + 1).some((b) => clash(a, b)));
}
