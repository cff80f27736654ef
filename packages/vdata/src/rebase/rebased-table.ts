import { isUnchanged } from "@modmend/history";
import type { Context } from "@modmend/rule";
import type { TableCopy } from "./evidence.js";
import { gatherRebase } from "./gather.js";
import { planRebase } from "./rebase-plan.js";

/** Whose a row is. */
export interface RowOrigin {
  /**
   * - `game`: today's row, which no merged mod changes.
   * - `edited`: a row of the game's, today's or retired, that `mods` change or delete.
   * - `new`: a row that `mods` added.
   * - `retired`: the game has dropped it, `mods` carry it unchanged, and the merge leaves it out.
   * - `absent`: nobody has it.
   */
  readonly kind: "game" | "edited" | "new" | "retired" | "absent";
  /** The ids of the mods concerned, in load order. */
  readonly mods: readonly string[];
}

/** How the rebase dealt with one table, for the rules that run on its result. */
export interface RebasedTable {
  /** The path is left to another tool's overlay, and nothing may be written to it. */
  readonly leftToOverlay: boolean;
  /** The fixed mods' copies in load order. One that takes no part is shadowed and uncertain. */
  readonly copies: readonly (TableCopy & { readonly takesPart: boolean })[];
  originOf(row: string): RowOrigin;
}

/** `undefined` when no fixed mod has the path, or the game does not. */
export async function rebasedTable(context: Context, path: string): Promise<RebasedTable | undefined> {
  const evidence = await gatherRebase(context, path);
  if (!evidence) return undefined;
  const { decisions, leftToOverlay } = planRebase(evidence);
  const merged = decisions.filter((decision) => decision.takesPart);
  const ids = (some: typeof merged) => some.map(({ copy }) => copy.mod.id);
  return {
    leftToOverlay,
    copies: decisions.map(({ copy, takesPart }) => ({ ...copy, takesPart })),
    originOf(row) {
      const inGame = evidence.game.fingerprint.get(row) !== undefined;
      const editors = merged.filter(({ edits }) => !isUnchanged(edits.mod.get(row), edits.base.get(row)));
      if (editors.length > 0) {
        return {
          kind: inGame || editors.some(({ edits }) => edits.base.get(row)) ? "edited" : "new",
          mods: ids(editors),
        };
      }
      const holders = inGame ? [] : merged.filter(({ edits }) => edits.mod.get(row));
      return { kind: inGame ? "game" : holders.length > 0 ? "retired" : "absent", mods: ids(holders) };
    },
  };
}
