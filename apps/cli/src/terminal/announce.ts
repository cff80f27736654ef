import { counted } from "@modmend/plan/internal";
import type { Preparation } from "@modmend/toolkit/launch";
import { withCommand } from "./next-step.js";

/** Tells what was done, just before the game starts. */
export function announce({ notes, unanswered }: Preparation, tell: (message: string) => void): void {
  for (const { message, next } of notes) tell(`modmend: ${withCommand(message, next)}`);
  if (unanswered === 0) return;
  tell(`modmend: ${counted(unanswered, "question is", "questions are")} kept for later. Run "modmend review".`);
}
