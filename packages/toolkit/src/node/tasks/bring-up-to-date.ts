import type { FixReport } from "@modmend/plan";
import { checkAlone, modsToWeigh, worthFixing } from "../analysis/mod-reports.js";
import { headStart } from "../head-start.js";
import { restoreLibraryMount } from "../library/mounts.js";
import { applyPlan, verifiedReceipt } from "../mount.js";
import type { Place } from "../place.js";
import { exclusively, inSession, type Session } from "../session.js";
import { openChoices } from "../state/choices.js";
import { writeSeal } from "../state/seal.js";
import { countUnanswered } from "../survey/answers.js";
import type { InstalledMod } from "../survey/installed-mod.js";
import { saveChoices, withChoice } from "../survey/survey.js";
import { fixReport } from "./fix-report.js";

/** What is mounted, and what was not for us to decide. */
export interface UpToDate {
  report: FixReport;
  /** The mods that automatic fixing would have taken, were it on. */
  waiting: { id: string; name: string }[];
}

/**
 * What a launch does when something has changed: mount the library again, fix new mods if that is on or they are among
 * `accepted`, then mount every repair that needs no answer. Gives `undefined` after an uninstall.
 */
export async function bringUpToDate(place: Place, accepted: readonly string[] = []): Promise<UpToDate | undefined> {
  if (openChoices(place).value.uninstalled) return undefined;
  return exclusively(place, async (found) => {
    // The choices of a game that has moved arrive only with the survey.
    if (found.choices.uninstalled) return undefined;
    const survey = await restoreLibraryMount(found);
    await headStart(survey, modsToWeigh(survey));
    return inSession(survey, (session) => mountSafeCourse(session, accepted));
  });
}

async function mountSafeCourse(session: Session, accepted: readonly string[]): Promise<UpToDate> {
  const { analysis } = session;
  const { place, choices } = session.survey;
  const fixable = await unchosenFixable(session);
  const taken = fixable.filter(({ id }) => choices.autoFix || accepted.includes(id));
  const waiting = fixable.filter((mod) => !taken.includes(mod)).map(({ id, name }) => ({ id, name }));
  const survey =
    taken.length > 0 ? withChoice(session.survey, taken, { choice: "fixed", automatic: true }) : session.survey;
  saveChoices(survey);
  const standing = await analysis.standing(survey);
  const notes = await applyPlan(survey, analysis, standing);
  const plan = standing?.plan;
  await analysis.surroundings.keep(plan?.baselines ?? [], { everyMod: false });
  const unanswered = countUnanswered(plan);
  // A file that is locked or damaged now may be readable next time, with its stamp unchanged.
  const settled = !plan?.gameFaults.length && survey.mods.every(({ archives }) => archives.every(({ opens }) => opens));
  const overlay = verifiedReceipt(place)?.overlay ?? null;
  const inputs = { game: survey.gameStamp, mods: survey.scan.stamp };
  if (settled) writeSeal(place, inputs, { overlay, unanswered, waiting: waiting.length });
  const outcome = unanswered > 0 ? "reviewRequired" : overlay ? "applied" : "nothingToFix";
  return { report: fixReport(outcome, { survey, analysis }, plan, notes), waiting };
}

async function unchosenFixable({ survey, analysis }: Session): Promise<InstalledMod[]> {
  return worthFixing(survey, await checkAlone(survey, analysis, modsToWeigh(survey)), { automatic: true });
}
