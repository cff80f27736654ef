import type { Inventory } from "@modmend/overlay/node/internal";
import type { ExplainedError } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";

type Step = Pick<ExplainedError, "nextStep" | "next">;

export const hasLoadedMods = ({ mods, scan }: Inventory) =>
  mods.some(({ enabled }) => enabled) || scan.layers.length > 0;

/** What can be said when nothing leads to a mod. Only a game that loads none clears them. */
export function untraced(inventory: Inventory): Step & { verdict: string } {
  if (!hasLoadedMods(inventory)) {
    const nextStep = "If it happens again with no mod loaded, verify the game's files in Steam.";
    return { verdict: "No mod is loaded now.", nextStep };
  }
  return {
    verdict: "It could not be traced to a mod, which does not rule one out.",
    nextStep: "To find out in a few launches whether a mod causes it, and which, start a search.",
    next: action("bisect"),
  };
}
