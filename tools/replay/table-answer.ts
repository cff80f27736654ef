// The right answer, worked out from the two builds and the edits themselves, which a repair never gets to see.
import { type SeededEdit, territoryOf } from "./table-edits.js";
import { at, type Plain, put, same, toPlain } from "./table-values.js";

export interface Tables {
  /** The build that the mod was made from. */
  old: Plain;
  mod: Plain;
  today: Plain;
}

/** Today's table with the edits that have a place in it. */
export interface Answer {
  table: Plain;
  /** Edits to something that the game has removed or reshaped. A repair must report them. */
  homeless: SeededEdit[];
  /** Edits to an array whose entries can no longer be told apart. A repair must ask. */
  unplaceable: SeededEdit[];
}

const shapeOf = (node: Plain | undefined) => (Array.isArray(node) ? "array" : typeof node);
const isNumber = (node: Plain) => typeof node === "string" && !node.includes('"');
/** A colour, vector or range stays whole, so the game's changes to its other parts are no part of the answer. */
const isVector = (node: Plain | undefined) => Array.isArray(node) && node.length <= 4 && node.every(isNumber);
const isAsLong = (a: Plain | undefined, b: Plain | undefined) =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length;

export function answerFor({ old, mod, today }: Tables, edits: readonly SeededEdit[]): Answer {
  const answer: Answer = { table: today, homeless: [], unplaceable: [] };
  const set = (path: SeededEdit["path"], value: Plain | undefined) => {
    answer.table = put(answer.table, path, value);
  };
  for (const edit of edits) {
    const territory = territoryOf(edit);
    const row = territory.slice(0, 1);
    const anchor = edit.kind === "add" || edit.kind === "clone" ? territory.slice(0, -1) : territory;
    if (shapeOf(at(today, anchor)) !== shapeOf(at(old, anchor))) {
      if (!edit.value && at(today, anchor) === undefined) continue;
      answer.homeless.push(edit);
      // An edited row is its author's, whether or not the game still has it. Level-up keys have a rule of their own.
      if (at(today, row) === undefined) set(row, at(mod, row));
      else if (territory[1] === "m_mapStandardLevelUpUpgrades" && at(today, territory.slice(0, -1)))
        set(territory, at(mod, territory));
    } else if (territory === edit.path || same(at(old, territory), at(today, territory)))
      set(territory, at(mod, territory));
    else {
      const path = placeInArray(edit, at(old, territory) as Plain[], at(today, territory) as Plain[]);
      const holder = path && [...territory, ...path.slice(0, -1)];
      const [before, own] = [old, mod].map((table) => at(table, edit.path.slice(0, -1)));
      if (!holder) answer.unplaceable.push(edit);
      else if (edit.value && isVector(own) && isAsLong(before, at(today, holder))) set(holder, own);
      else set([...territory, ...path], edit.value && toPlain(edit.value));
    }
  }
  return answer;
}

/** Where an edit goes in an array that the game has changed: to the same entry, wherever that now is. */
function placeInArray(edit: SeededEdit, old: Plain[], today: Plain[]): SeededEdit["path"] | undefined {
  const [step, ...inner] = edit.path.slice(territoryOf(edit).length);
  if (edit.kind === "entry-append") return [today.length];
  const index = findEntry(Number(step), old, today);
  if (index === undefined) return undefined;
  const nested = inner.findIndex((next) => typeof next === "number");
  if (nested < 0) return at(today, [index, ...inner]) === undefined ? undefined : [index, ...inner];
  const [before, after] = [
    at(old, [Number(step), ...inner.slice(0, nested)]),
    at(today, [index, ...inner.slice(0, nested)]),
  ];
  const rest =
    Array.isArray(before) &&
    Array.isArray(after) &&
    placeInArray({ ...edit, path: inner.slice(nested) }, before, after);
  return rest ? [index, ...inner.slice(0, nested), ...rest] : undefined;
}

/** An entry is where its one equal is; or else the one with its names; or else at its index, if no entry has moved. */
function findEntry(index: number, old: Plain[], today: Plain[]): number | undefined {
  const entry = old[index];
  const isNumbers = old.every(isNumber);
  if (old.length === today.length && (isNumbers || same(entry, today[index]))) return index;
  for (const identity of [(node: Plain | undefined) => node, namesOf]) {
    const twins = (entries: Plain[]) =>
      [...entries.keys()].filter((at) => same(identity(entries[at]), identity(entry)));
    if (twins(old).length === 1 && twins(today).length === 1) return twins(today)[0];
  }
  return old.length === today.length && typeof entry !== "string" ? index : undefined;
}

function namesOf(node: Plain | undefined): Plain | undefined {
  if (!(node instanceof Map)) return node;
  return new Map(
    [...node].filter(([key, member]) => key === "m_nTier" || (typeof member === "string" && /:"[a-z]/i.test(member))),
  );
}
