import type { Edit as PlannedEdit } from "@modmend/plan";
import type { ChangedFile } from "@modmend/plan/internal";
import type { GameChange } from "@modmend/rule/internal";
import type { UsedRows } from "./used-rows.js";

export const BEARINGS = ["both", "donor", "row", "file"] as const;

type Edit = Pick<PlannedEdit, "path" | "modValue">;

/** What a mod has at stake in one of the game's files. Places are in lower case, as the game ignores a token's. */
export interface Stake extends UsedRows {
  readonly edits: ReadonlyMap<string, Edit>;
  /** Each place that holds an edit further in, with the first such edit. */
  readonly holders: ReadonlyMap<string, Edit>;
  readonly isTranslated: boolean;
}

export function stakeIn(edits: readonly Edit[], used: UsedRows, isTranslated: boolean): Stake {
  const own = edits.map((it) => [it.path.toLowerCase(), it] as const);
  const holders = own.toReversed().flatMap(([path, edit]) => placesAbove(path).map((place) => [place, edit] as const));
  return { ...used, edits: new Map(own), holders: new Map(holders), isTranslated };
}

/** `row.list[2]` is in `row.list` and `row`, and `#Panel [class]` is in `#Panel`. The dots of a selector part nothing. */
function placesAbove(path: string): string[] {
  const steps = / \[|\(type\)$/.test(path) ? / (?=\[|\(type\)$)/g : /(?<=[\w\]])[.[]/g;
  return [...path.matchAll(steps)].map(({ index }) => path.slice(0, index));
}

/** Says how each change bears on the mod, and puts those that need its author first. */
export function weigh(changes: readonly GameChange[], stake: Stake): ChangedFile["changes"] {
  const { edits, holders, donors, named, isTranslated } = stake;
  return changes
    .map(({ path, kind, row, value, was }) => {
      const place = path.toLowerCase();
      const above = place === row.toLowerCase() ? [] : placesAbove(place);
      const edit =
        [place, ...above].map((it) => edits.get(it)).find(Boolean) ??
        (kind === "added" ? undefined : holders.get(place));
      const isSame = edit?.path.toLowerCase() === place && edit.modValue === value;
      // A new token that is translated already is no work, and nor is one that was left in English.
      const isBoth = edit && !isSame && !(isTranslated && (kind === "added" || was !== undefined));
      const isUsed = holders.has(row.toLowerCase()) || named.has(row);
      const bearing = isBoth ? "both" : donors.has(row) ? "donor" : isUsed ? "row" : "file";
      const values = { gameValue: value, oldValue: was, modValue: edit?.modValue };
      return {
        path,
        kind,
        bearing,
        ...Object.fromEntries(Object.entries(values).filter(([, it]) => it !== undefined)),
      } as const;
    })
    .sort((a, b) => BEARINGS.indexOf(a.bearing) - BEARINGS.indexOf(b.bearing));
}
