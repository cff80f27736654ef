import type { Context } from "@modmend/rule";
import type { TableCopy } from "./evidence.js";
import { gatherRebase } from "./gather.js";
import { planRebase } from "./rebase-plan.js";

/** How the rebase dealt with one table, for the rules that run on its result. */
export interface RebasedTable {
  /** The path is left to another tool's overlay, and nothing may be written to it. */
  readonly leftToOverlay: boolean;
  /** The fixed mods' copies in load order. One that takes no part is shadowed and uncertain. */
  readonly copies: readonly (TableCopy & { readonly takesPart: boolean })[];
}

/** `undefined` when no fixed mod has the path, or the game does not. */
export async function rebasedTable(context: Context, path: string): Promise<RebasedTable | undefined> {
  const evidence = await gatherRebase(context, path);
  if (!evidence) return undefined;
  const { decisions, leftToOverlay } = planRebase(evidence);
  return { leftToOverlay, copies: decisions.map(({ copy, takesPart }) => ({ ...copy, takesPart })) };
}
