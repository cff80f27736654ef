import type { Note } from "./note.js";
import type { Plan } from "./plan.js";

/** One note for each game file that could not be read. */
export function gameFaultNotes(sources: Iterable<Pick<Plan, "gameFaults"> | undefined>): Note[] {
  const faults = new Map([...sources].flatMap((it) => it?.gameFaults ?? []).map((fault) => [fault.resource, fault]));
  return [...faults.values()].map(({ newerFormat, message }) => ({
    code: newerFormat ? "needs-update" : "game-damaged",
    message,
  }));
}
