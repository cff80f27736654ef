import type { Context } from "@modmend/rule";
import { gatherRebase } from "./gather.js";
import { planRebase } from "./rebase-plan.js";

/** Whether the rebase leaves a table to another tool's overlay, so that no later rule may write to it either. */
export async function isLeftToOverlay(context: Context, path: string): Promise<boolean> {
  const evidence = context.foreignOverlay(path) === undefined ? undefined : await gatherRebase(context, path);
  return evidence !== undefined && planRebase(evidence).leftToOverlay;
}
