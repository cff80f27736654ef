import type { FixReport } from "@modmend/plan";
import { applyPlan } from "../mount.js";
import { findPlace, type InstallOptions } from "../place.js";
import { changing } from "../session.js";
import { findMod } from "../survey/find-mod.js";
import { saveChoices, withChoice } from "../survey/survey.js";
import { fixReport } from "./fix-report.js";

/** Settings of {@link useOriginalFiles}. */
export interface OriginalOptions extends InstallOptions {
  /** Ids, names or VPK paths. */
  mods: readonly string[];
}

/** Sets mods to their original files, which bulk and automatic fixing respect, and takes their repairs out of the overlay. */
export function useOriginalFiles(options: OriginalOptions): Promise<FixReport> {
  return changing(findPlace(options), async ({ survey: before, analysis }) => {
    const survey = withChoice(
      before,
      options.mods.map((query) => findMod(before.mods, query)),
      { choice: "original" },
    );
    saveChoices(survey);
    const standing = survey.choices.uninstalled ? undefined : await analysis.standing(survey);
    const notes = await applyPlan(survey, analysis, standing);
    return fixReport("applied", { survey, analysis }, standing?.plan, notes);
  });
}
