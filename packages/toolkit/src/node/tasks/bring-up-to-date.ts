import type { FixReport } from "@modmend/plan";
import { checkAlone, worthFixing } from "../analysis/mod-reports.js";
import { restoreLibraryMount } from "../library/mounts.js";
import { applyPlan, verifiedReceipt } from "../mount.js";
import type { Place } from "../place.js";
import { exclusively, inSession, type Session } from "../session.js";
import { openChoices } from "../state/choices.js";
import { writeSeal } from "../state/seal.js";
import { type Survey, saveChoices, withChoice } from "../survey/survey.js";
import { fixReport } from "./fix-report.js";

/**
 * What a launch does when something has changed: mount the library again, fix new mods if that is on, then mount every repair that needs no
 * answer. Gives `undefined` after an uninstall.
 */
export async function bringUpToDate(place: Place): Promise<FixReport | undefined> {
  if (openChoices(place).value.uninstalled) return undefined;
  return exclusively(place, async (found) => inSession(await restoreLibraryMount(found), mountSafeCourse));
}

async function mountSafeCourse({ analysis, ...session }: Session): Promise<FixReport> {
  const { place } = session.survey;
  const survey = await withAutomaticFixes({ analysis, ...session });
  saveChoices(survey);
  const standing = await analysis.standing(survey);
  const notes = await applyPlan(survey, analysis, standing);
  const plan = standing?.plan;
  await analysis.surroundings.keep(plan?.baselines ?? [], { everyMod: false });
  const unanswered = plan?.review.filter(({ answer }) => answer === undefined).length ?? 0;
  // A file that is locked or damaged now may be readable next time, with its stamp unchanged.
  const settled = !plan?.gameFaults.length && survey.mods.every(({ archives }) => archives.every(({ opens }) => opens));
  const overlay = verifiedReceipt(place)?.overlay ?? null;
  if (settled) writeSeal(place, { game: survey.gameStamp, mods: survey.scan.stamp }, { overlay, unanswered });
  const outcome = unanswered > 0 ? "reviewRequired" : overlay ? "applied" : "nothingToFix";
  return fixReport(outcome, { survey, analysis }, plan, notes);
}

async function withAutomaticFixes({ survey, analysis }: Session): Promise<Survey> {
  const enabled = survey.mods.filter((mod) => mod.enabled);
  if (!survey.choices.autoFix || enabled.every(({ choice }) => choice !== "none")) return survey;
  const results = await checkAlone(survey, analysis, enabled);
  return withChoice(survey, worthFixing(survey, results, { automatic: true }), { choice: "fixed", automatic: true });
}
