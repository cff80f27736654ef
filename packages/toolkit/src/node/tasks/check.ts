import type { CheckReport } from "@modmend/plan";
import { checkAlone, gameFaultNotes, modReport, worthFixing } from "../analysis/mod-reports.js";
import { verifiedReceipt } from "../mount.js";
import type { InstallOptions } from "../place.js";
import { reading, type Session } from "../session.js";
import { findMod } from "../survey/find-mod.js";

/** Settings of {@link check}. */
export interface CheckOptions extends InstallOptions {
  /** Ids, names or VPK paths. Default: every installed mod, enabled or not. */
  mods?: readonly string[] | undefined;
}

/** The status of installed mods, in load order. It changes nothing in the game folder. */
export function check(options: CheckOptions = {}): Promise<CheckReport> {
  return reading(options, (session) => checkIn(session, options.mods ?? []));
}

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

  const receipt = plan && survey.gameinfo.overlay === "first" ? verifiedReceipt(survey.place) : undefined;
  const reports = mods.map((mod) => modReport(mod, results.get(mod.id), { plan, receipt }));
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
