import type { Preparation } from "@modmend/toolkit/launch";
import { counted } from "./plain-text.js";

/** Tells what was done, just before the game starts. */
export function announce({ notes, unanswered }: Preparation, tell: (message: string) => void): void {
  for (const { message } of notes) tell(`modmend: ${message}`);
  if (unanswered === 0) return;
  tell(`modmend: ${counted(unanswered, "question is", "questions are")} kept for later. Run "modmend review".`);
}
