import { ChoiceError, type Decided, type Decision, decide } from "@modmend/overlay";
import type { Edit, FixReport } from "@modmend/plan";
import { ModmendError } from "../../modmend-error.js";
import { step } from "../../progress.js";
import { checkAlone, modsToWeigh, worthFixing } from "../analysis/mod-reports.js";
import { headStart } from "../head-start.js";
import { applyPlan } from "../mount.js";
import { findPlace, type InstallOptions } from "../place.js";
import { exclusively, inSession, reading, type Session } from "../session.js";
import { answersToStore } from "../survey/answers.js";
import { findMod } from "../survey/find-mod.js";
import { type InstalledMod, isRepaired } from "../survey/installed-mod.js";
import { type Survey, saveChoices, withAnswers, withChoice } from "../survey/survey.js";
import { fixReport } from "./fix-report.js";

/** Settings of {@link review}. With neither `mods` nor `all`, it is about the mods that are already set to fixed. */
export interface ReviewOptions extends InstallOptions, Pick<Decision, "choose"> {
  /** Ids, names or VPK paths of mods to set to fixed, whatever was chosen before. */
  mods?: readonly string[] | undefined;
  /** Also takes each enabled mod that has a repair or shares a mergeable path, unless it is set to original files. */
  all?: boolean | undefined;
}

/** Settings of {@link fix}. */
export interface FixOptions extends ReviewOptions, Pick<Decision, "yes"> {
  /** The fingerprint of the review that the answers are for. If the mods or the game changed since, nothing is done. */
  fingerprint?: string | undefined;
}

/**
 * Sets mods to fixed, then writes the overlay and mounts it first. While a question is open the outcome is
 * `reviewRequired`: the choices and any answers given are saved, and the game folder is untouched.
 */
export function fix(options: FixOptions = {}): Promise<FixReport> {
  return exclusively(findPlace(options), async (survey) => {
    if (options.all) await headStart(survey, modsToWeigh(survey));
    return inSession(survey, (session) => fixIn(session, options));
  });
}

async function fixIn(session: Session, options: FixOptions): Promise<FixReport> {
  const { analysis } = session;
  const { survey, named } = await select(session, options);
  if (options.fingerprint !== undefined && options.fingerprint !== analysis.fingerprint(survey)) {
    const message =
      "The mods, their choices or the game have changed since that review. Nothing was done; review again.";
    throw new ModmendError("stale-review", message);
  }
  const decided = await planFor({ survey, analysis }, options, { withoutEdits: true });
  const answered = withAnswers(survey, answersToStore(survey, decided?.decided ?? []));
  saveChoices({ ...answered, choices: { ...answered.choices, uninstalled: undefined } });
  await analysis.surroundings.keep(decided?.plan.baselines ?? [], { everyMod: false });
  if (decided && decided.open.length > 0) return fixReport("reviewRequired", { survey, analysis }, decided.plan);

  // A plan that these very answers went into may read differently once they are stored, so it is not reused.
  const inputs = decided?.decided.length ? `answered ${analysis.inputsOf(survey)}` : analysis.inputsOf(survey);
  if (decided) analysis.remember(inputs, decided.plan);
  const notes = await applyPlan(survey, analysis, decided && { ...decided, inputs });
  const newer = decided?.plan.gameFaults.find(({ newerFormat }) => newerFormat);
  if (newer) throw new ModmendError("needs-update", newer.message);
  return fixReport(hasRepairs(decided, named) ? "applied" : "nothingToFix", { survey, analysis }, decided?.plan, notes);
}

/** What {@link fix} would ask and do. It saves and writes nothing, and works while the game runs. */
export function review(options: ReviewOptions = {}): Promise<FixReport> {
  return previewEdits(options).then(({ report }) => report);
}

/** The same as {@link review}, with each author's edits and their results under the options chosen. */
export function previewEdits(options: ReviewOptions = {}): Promise<{ report: FixReport; edits: Edit[] }> {
  return reading(options, async (session) => {
    const { survey, named } = await select(session, options);
    const decided = await planFor({ ...session, survey }, { choose: options.choose });
    const outcome = decided?.open.length ? "reviewRequired" : hasRepairs(decided, named) ? "ready" : "nothingToFix";
    return { report: fixReport(outcome, { ...session, survey }, decided?.plan), edits: decided?.plan.edits ?? [] };
  });
}

async function select({ survey, analysis }: Session, { mods = [], all }: ReviewOptions) {
  const named = mods.map((query) => findMod(survey.mods, query));
  const damaged = named.find(({ error }) => error !== undefined);
  if (damaged) throw new ModmendError("unreadable-mod", `${damaged.name} cannot be fixed. ${damaged.error}`);
  let selected: Survey = withChoice(survey, named, { choice: "fixed" });
  if (all) {
    const results = await checkAlone(selected, analysis, modsToWeigh(selected));
    selected = withChoice(selected, worthFixing(selected, results, { automatic: false }), {
      choice: "fixed",
      automatic: true,
    });
  }
  const notes = named
    .filter(({ enabled }) => !enabled)
    .map(({ name, notLoaded }) => {
      return {
        code: "mod-not-loaded",
        message: `${name} will be repaired once the game loads it. ${notLoaded ?? ""}`.trim(),
      };
    });
  const isOpen = selected.mods.some(({ enabled, choice }) => enabled && choice === "none");
  if (!all && named.length === 0 && isOpen && !selected.mods.some(isRepaired)) {
    const message = "No enabled mod is set to fixed yet. Name the mods, or add --all for every one that has a repair.";
    notes.push({ code: "no-mod-chosen", message });
  }
  return { survey: { ...selected, notes: [...selected.notes, ...notes] }, named: all ? [] : named };
}

async function planFor(
  { survey, analysis }: Session,
  decision: Decision,
  { withoutEdits = false } = {},
): Promise<Decided | undefined> {
  if (!survey.mods.some(isRepaired)) {
    const [choice] = decision.choose ?? [];
    if (choice) throw new ChoiceError(`No enabled mod is set to fixed, so the review has no question "${choice.key}".`);
    return undefined;
  }
  await step(survey.place.options, { stage: "planning", message: "Planning the repairs", done: 0, total: 1 });
  return decide(analysis.rules, { ...(await analysis.combinedInput(survey)), withoutEdits }, decision);
}

function hasRepairs(decided: Decided | undefined, named: readonly InstalledMod[]): boolean {
  return (decided?.plan.repairs ?? []).some(({ mod }) => named.length === 0 || named.some(({ id }) => id === mod));
}
