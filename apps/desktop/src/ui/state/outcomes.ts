import type { FixReport, LibraryReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import type { Toast } from "./use-work.js";

/** What a change tells only once. Its other notes stay in the library. */
const NEWS = [
  "overlay-withdrawn",
  "still-loaded",
  "still-off",
  "managed-mods-first",
  "slot-taken",
  "manager-decides-profile",
  "overlap",
];

/** How a change to the library went: `done`, and the first thing that it had to add. */
export function changeOutcome({ notes }: Pick<LibraryReport, "notes">, done?: string): Toast | undefined {
  const [note] = NEWS.flatMap((code) => notes.filter((it) => it.code === code));
  if (!note) return done === undefined ? undefined : { tone: "neutral", message: done };
  const message = note.code === "overlap" ? "It changes some of the same things as another mod." : note.message;
  const tone = ["still-off", "overlap"].includes(note.code) ? "neutral" : "warning";
  return { tone, message: [done, message].filter(Boolean).join(" "), next: note.next };
}

export function fixOutcome({ repairs, findings, blocked, decided, notes }: FixReport): Toast {
  const reasons = notes.filter(({ code }) => code === "nothing-changed" || code === "mod-not-loaded");
  const fixed = new Set(repairs.map(({ mod }) => mod)).size;
  if (fixed === 0)
    return { tone: "neutral", message: reasons.map(({ message }) => message).join(" ") || "No mod needs a repair." };
  const done = `${counted(fixed, "mod is", "mods are")} fixed.`;
  const left = new Set([...findings.filter(({ impact }) => impact !== "none"), ...blocked].map(({ mod }) => mod));
  if (left.size === 0 && decided.length === 0) return { tone: "good", message: done };
  if (left.size === 0) {
    const message = `${done} ${counted(decided.length, "thing was", "things were")} decided for you.`;
    return { tone: "good", message, next: { action: "review", args: {} } };
  }
  const next = { action: "check" as const, args: { mods: [...left] } };
  return { tone: "neutral", message: `${done} Problems are left in ${counted(left.size, "mod")}.`, next };
}
