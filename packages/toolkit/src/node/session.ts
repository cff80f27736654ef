import type { Note } from "@modmend/plan";
import { Analysis } from "./analysis/analysis.js";
import type { Extent } from "./analysis/recorder.js";
import { prepareSurroundings } from "./analysis/surroundings.js";
import { finishInterrupted } from "./library/journal.js";
import { findPlace, type InstallOptions, type Place } from "./place.js";
import { withLock } from "./state/lock.js";
import { adoptMovedState } from "./state/moved-game.js";
import { assertMayChange } from "./survey/guards.js";
import { type Survey, saveChoices, surveyInstall } from "./survey/survey.js";

/** An install as it is now, ready to be analysed. */
export interface Session {
  readonly survey: Survey;
  readonly analysis: Analysis;
}

/** Runs a task that changes nothing in the game folder and no choice. It does not wait for the lock. */
export async function reading<T>(options: InstallOptions, task: (session: Session) => Promise<T>): Promise<T> {
  return inSession(await surveying(options), task);
}

/** As {@link reading}, for a task that analyses nothing. */
export async function surveying(options: InstallOptions): Promise<Survey> {
  const place = findPlace(options);
  const moved = adoptMovedState(place);
  const survey = await surveyInstall(place, { notes: moved ? [moved] : [], tolerateState: true });
  await storeNewIds(survey);
  return survey;
}

/** Runs a task under the install's lock, once it is known that neither the game nor a Steam update is running. */
export function changing<T>(place: Place, task: (session: Session) => Promise<T>): Promise<T> {
  return exclusively(place, (survey) => inSession(survey, task));
}

/** As {@link changing}, for a task that moves mods or mounts before it analyses anything. */
export async function exclusively<T>(place: Place, task: (survey: Survey) => Promise<T>): Promise<T> {
  const moved = adoptMovedState(place);
  return withLock(place, async () => {
    assertMayChange(place);
    const notes: Note[] = [...(moved ? [moved] : []), ...finishInterrupted(place)];
    return task(await surveyInstall(place, { notes }));
  });
}

export async function inSession<T>(
  survey: Survey,
  task: (session: Session) => Promise<T>,
  extent?: Extent,
): Promise<T> {
  const analysis = new Analysis(survey, await prepareSurroundings(survey, extent));
  try {
    return await task({ survey, analysis });
  } finally {
    analysis.save();
  }
}

// An id follows from what was first seen of its mod, so one that cannot be stored now is assigned again next time.
async function storeNewIds(survey: Survey): Promise<void> {
  if (!survey.hasNewIds) return;
  try {
    await withLock(survey.place, async () => saveChoices(survey), 0);
  } catch (error) {
    const expected = error instanceof Error && "code" in error;
    if (!expected) throw error;
  }
}
