import type { CheckReport, Note } from "@modmend/plan";
import { gameFaultNotes } from "../../game-fault-notes.js";
import { checkAlone, modReport, worthFixing } from "../analysis/mod-reports.js";
import { headStart } from "../head-start.js";
import { reportedOutputs } from "../mount.js";
import { findPlace, type InstallOptions } from "../place.js";
import { inSession, reading, type Session, surveying } from "../session.js";
import { checkStamp, inputsStamp, sealCheck } from "../state/check-seal.js";
import { openChoices } from "../state/choices.js";
import { findMod } from "../survey/find-mod.js";

/** Settings of {@link check}. */
export interface CheckOptions extends InstallOptions {
  /** Ids, names or VPK paths. Default: every installed mod, enabled or not. */
  mods?: readonly string[] | undefined;
}

/** The status of installed mods, in load order. It changes nothing in the game folder. */
export async function check(options: CheckOptions = {}): Promise<CheckReport> {
  const { mods = [] } = options;
  if (mods.length > 0) return reading(options, (session) => checkIn(session, mods));
  const inputs = inputsStamp(findPlace(options));
  const survey = await surveying(options);
  await headStart(survey, survey.mods);
  const checkAndSeal = async (session: Session) => {
    const report = await checkIn(session, []);
    seal(session, inputs, report);
    return report;
  };
  return inSession(survey, checkAndSeal);
}

// A file that is locked or damaged now may be readable next time with its stamp unchanged, and some notes are told once.
function seal({ survey }: Session, inputs: string, report: CheckReport): void {
  const { place, mods, notes, events, choices } = survey;
  const passing = report.notes.length > notes.length || events.length > 0 || notes.some(isAboutState);
  if (passing || mods.some(({ error }) => error !== undefined)) return;
  const stamp = checkStamp(place, inputs);
  const isChosenStill = JSON.stringify(openChoices(place).value) === JSON.stringify(choices);
  if (isChosenStill) sealCheck(place, { stamp, report });
}

const isAboutState = ({ code }: Note) => code.startsWith("state-");

export async function checkIn({ survey, analysis }: Session, queries: readonly string[]): Promise<CheckReport> {
  const everyMod = queries.length === 0;
  const mods = everyMod ? survey.mods : [...new Set(queries.map((query) => findMod(survey.mods, query)))];
  const results = await checkAlone(survey, analysis, mods);
  const plan = (await analysis.standing(survey))?.plan;
  analysis.save({ everyMod });
  await analysis.surroundings.keep(
    [...results.values(), ...(plan ? [plan] : [])].flatMap((it) => it.baselines),
    { everyMod },
  );

  const outputs = plan && survey.gameinfo.overlay === "first" ? reportedOutputs(survey.place) : undefined;
  const reports = mods.map((mod) => modReport(mod, results.get(mod.id), { plan, outputs, build: survey.build }));
  const notInPlace = reports.filter(({ enabled, choice, status, repairs, blocked }) => {
    const waits = blocked.some(({ reason }) => reason === "unanswered") || (repairs.length > 0 && blocked.length === 0);
    return enabled && choice === "fixed" && status !== "fixed" && waits;
  });
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    build: survey.build,
    profile: survey.profile,
    mods: reports,
    pending: [...notInPlace, ...worthFixing(survey, results, { automatic: true })].map(({ id }) => id),
    notes: [...survey.notes, ...analysis.surroundings.notes, ...gameFaultNotes([...results.values(), plan])],
  };
}
