import type { SkeletonSummary } from "../summary.js";
import { missingMask } from "./masks.js";
import { sameLayout } from "./pair-bones.js";

/**
 * How a skeleton has fallen behind the game. Other poses or weights in today's layout are the author's design, and leave
 * it `current`. Lacking only newer `settings` is worth a repair, and no warning when none is possible.
 */
export function staleness(mod: SkeletonSummary, game: SkeletonSummary): "layout" | "masks" | "settings" | "current" {
  if (!sameLayout(mod, game)) return "layout";
  if (missingMask(mod, game)) return "masks";
  const authored = new Map(mod.settings);
  return game.settings.every(([key]) => authored.has(key)) ? "current" : "settings";
}
