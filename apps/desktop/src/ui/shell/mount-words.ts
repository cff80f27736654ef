import type { StatusReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { hasProblems } from "../library/filters.js";
import type { Tone } from "../parts/tone.js";
import { hasNote, type Library, needsCatchUp, notesOf } from "../state/use-library.js";

const TITLES: Readonly<Record<StatusReport["mount"], string>> = {
  first: "Repairs are on",
  demoted: "Repairs overridden",
  missing: "No repairs in use",
  stale: "Repairs out of date",
  orphaned: "Repairs left over",
};

/** The mount state in a few words. It is green only while nothing at all is wrong or waiting. */
export function mountWords(library: Library): { tone: Tone; title: string; detail: string } {
  const { check, status } = library;
  if (hasNote(library, "steam-updating"))
    return { tone: "neutral", title: "Steam is updating", detail: "Your mods are checked afterwards." };
  if (hasNote(library, "bisect")) return { tone: "warning", title: "Search under way", detail: "Only some mods load." };
  if (hasNote(library, "no-mods"))
    return { tone: "warning", title: "Mods are off, once", detail: "Back with the next Play." };
  if (needsCatchUp(library)) {
    const title = status.patch ? "The game was updated" : "Mods are not loading";
    return { tone: "warning", title, detail: "See the library." };
  }
  const title = TITLES[status.mount];
  const problems = check.mods.filter((mod) => mod.enabled && hasProblems(mod)).length;
  const notes = notesOf(library).length;
  const warning = [
    status.crash !== undefined && "The game crashed last time.",
    status.unanswered > 0 && `${counted(status.unanswered, "question is", "questions are")} open.`,
    check.pending.length > 0 && `${counted(check.pending.length, "mod needs", "mods need")} a fix.`,
    status.nextStep !== undefined && "Play refreshes them first.",
    problems > 0 && `${counted(problems, "mod still has", "mods still have")} problems.`,
    notes > 0 && `See ${counted(notes, "note")} in the library.`,
  ].find(Boolean);
  if (warning) return { tone: "warning", title, detail: warning };
  if (status.mount !== "first") return { tone: "neutral", title, detail: "No mod needs a fix." };
  return { tone: "good", title, detail: `Up to date for build ${status.build ?? "unknown"}.` };
}
