import type { Preparation } from "@modmend/toolkit/launch";
import { withCommand } from "./next-step.js";

/** Tells what was done, just before the game starts. */
export function announce({ notes, unanswered, patch }: Preparation, tell: (message: string) => void): void {
  if (patch) tell(`modmend: ${patch.summary}`);
  for (const { message, next } of [...(patch?.needsPlayer ?? []), ...notes])
    tell(`modmend: ${withCommand(message, next)}`);
  if (unanswered === 0 || patch) return;
  // No plural here: loading `Intl` would add a quarter to an unchanged launch.
  tell(`modmend: Questions kept for later: ${unanswered}. Run "modmend review".`);
}
