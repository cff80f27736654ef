import type { Note } from "@modmend/plan";
import { describeError } from "../../describe-error.js";
import { applyPlan, withdrawOverlay } from "../mount.js";
import { findPlace, type InstallOptions } from "../place.js";
import { exclusively, inSession } from "../session.js";
import { countUnanswered } from "../survey/answers.js";
import { assertUnchanged } from "../survey/guards.js";
import { isRepaired } from "../survey/installed-mod.js";
import { type Survey, saveChoices, surveyAgain } from "../survey/survey.js";
import { carryOut, clearStaging } from "./journal.js";
import { listing } from "./shelf.js";
import { type Change, openLibrary } from "./stored.js";
import type { LibraryReport } from "./types.js";

/** Runs a library task under the lock, and leaves no copy of a download behind when it fails. */
export function inLibrary<T>(options: InstallOptions, task: (survey: Survey) => Promise<T>): Promise<T> {
  return exclusively(findPlace(options), async (survey) => {
    try {
      return await task(survey);
    } catch (error) {
      discardStaged(survey);
      throw error;
    }
  });
}

/** Moves files, and gives the install as it then is. From here on, the task cannot be cancelled. */
export async function moveFiles(survey: Survey, change: Change): Promise<Survey> {
  assertUnchanged(survey);
  // Ids are stored first, so that a mod keeps its own whatever becomes of its files.
  saveChoices(survey);
  const notes = carryOut(survey.place, survey.library, change);
  return surveyAgain(uncancellable(survey), notes);
}

export function uncancellable(survey: Survey): Survey {
  const { place } = survey;
  return { ...survey, place: { ...place, options: { ...place.options, signal: undefined } } };
}

/** Brings the overlay into line with the mods as they are now, and reports. */
export async function conclude<Outcome extends string>(
  survey: Survey,
  outcome: Outcome,
  affected: readonly { id: string; name: string }[],
  notes: readonly Note[] = [],
): Promise<LibraryReport<Outcome>> {
  const overlayNotes = await refreshOverlay(survey);
  return report(survey, outcome, affected, [...notes, ...overlayNotes]);
}

export function report<Outcome extends string>(
  survey: Survey,
  outcome: Outcome,
  affected: readonly { id: string; name: string }[],
  notes: readonly Note[] = [],
): LibraryReport<Outcome> {
  const { schemaVersion, ...now } = listing(survey);
  return {
    schemaVersion,
    outcome,
    affected: affected.map(({ id, name }) => ({ id, name })),
    ...now,
    notes: [...notes, ...now.notes],
  };
}

// The mods have already changed, so a failure here is reported beside that result and does not take its place.
async function refreshOverlay(survey: Survey): Promise<Note[]> {
  try {
    saveChoices(survey);
    if (survey.choices.uninstalled) return [];
    if (survey.mods.some(isRepaired)) return await mountStandingPlan(survey);
    withdrawOverlay(survey.place);
    return [];
  } catch (error) {
    withdrawOverlay(survey.place);
    const message = `The repairs could not be brought up to date, and are unmounted. ${describeError(error).message}`;
    return [{ code: "overlay-withdrawn", message }];
  }
}

function mountStandingPlan(survey: Survey): Promise<Note[]> {
  return inSession(survey, async ({ analysis }) => {
    const standing = await analysis.standing(survey);
    const notes = await applyPlan(survey, analysis, standing);
    if (countUnanswered(standing?.plan) === 0) return notes;
    return [...notes, { code: "review-open", message: 'Some repairs wait for your answer. Run "modmend review".' }];
  });
}

function discardStaged({ place }: Survey): void {
  try {
    if (!openLibrary(place).value.pending) clearStaging(place.install);
  } catch {
    // The next run clears it, and the failure that led here is the one to report.
  }
}
