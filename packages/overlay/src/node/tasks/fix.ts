import type { Edit, FixReport, Note, Plan } from "@modmend/plan";
import { isOpen, ModmendError, setOption, step } from "@modmend/plan/internal";
import type { Decided, Decision } from "../../decide.js";
import { ChoiceError, decide } from "../../decide.js";
import type { InstallOptions } from "../../launch/install.js";
import { answersToStore } from "../inventory/answers.js";
import { findMod } from "../inventory/find-mod.js";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory, LockedInventory } from "../inventory/inventory.js";
import { saveChoices, withAnswers, withChoice } from "../inventory/inventory.js";
import { mountState, verifiedReceipt } from "../mount.js";
import { needsPlan } from "../planning/load-order.js";
import { Planner } from "../planning/planner.js";
import { findWorthFixing } from "../planning/worth-fixing.js";
import { sync } from "../sync.js";
import { fixReport } from "./fix-report.js";
import { forMods, whyUnchanged } from "./named-mods.js";

/** Settings of `review`. With neither `mods` nor `all`, it is about the mods that are already set to fixed. */
export interface ReviewOptions extends InstallOptions, Pick<Decision, "choose"> {
  /** Ids, names or VPK paths of mods to set to fixed, whatever was chosen before. */
  mods?: readonly string[] | undefined;
  /** Also takes each enabled mod that has a repair or shares a mergeable path, unless it is set to original files. */
  all?: boolean | undefined;
}

/** Settings of `fix`. */
export interface FixOptions extends ReviewOptions, Pick<Decision, "yes"> {
  /** The `fingerprint` of the review that the answers are for. If the mods or the game changed since, nothing is done. */
  fingerprint?: string | undefined;
}

/** `prepare` runs once no question is open, before the overlay is written. Its notes go into the report. */
export async function fixMods(
  found: LockedInventory,
  options: FixOptions,
  prepare?: () => Promise<readonly Note[]>,
): Promise<FixReport> {
  const planner = await Planner.open(found);
  const { selected, named } = await select(found, planner, options);
  if (options.fingerprint !== undefined && options.fingerprint !== planner.planId(selected)) {
    const message =
      "The mods, their choices or the game have changed since that review. Nothing was done; review again.";
    throw new ModmendError("stale-review", message);
  }
  const known = await knownPlan(options, selected, planner);
  const decided = known ?? (await planWith(options, selected, planner, { withoutEdits: true }));
  const answered = withAnswers(selected, answersToStore(selected, decided?.settled ?? []));
  const inventory = { ...answered, choices: { ...answered.choices, uninstalled: undefined } };
  if (decided?.open.length) {
    saveChoices(inventory);
    await planner.evidence.pin(decided.plan.baselines);
    return fixReport("reviewRequired", inventory, planner, decided.plan);
  }
  // A plan that new answers went into may be worded differently once they are stored, so it is not cached.
  if (!known && decided?.settled.length === 0) planner.remember(inventory, decided.plan);
  const before = inventory.gameinfo.overlay === "first" ? verifiedReceipt(inventory.install)?.plan : undefined;
  const prepared = (await prepare?.()) ?? [];
  const { plan, notes } = await sync(inventory, planner, decided);
  const newer = plan?.gameFaults.find(({ newerFormat }) => newerFormat);
  if (newer) throw new ModmendError("needs-update", newer.message);
  const outcome = hasRepairs(plan, named) ? "applied" : "nothingToFix";
  const reasons = await whyUnchanged(inventory, planner, named, { before, plan });
  return forMods(named, fixReport(outcome, inventory, planner, plan, [...prepared, ...notes, ...reasons]));
}

/** What {@link fixMods} would ask and do, with each author's edits. It saves and writes nothing. */
export async function reviewMods(
  found: Inventory,
  options: ReviewOptions,
): Promise<{ report: FixReport; edits: Edit[] }> {
  const planner = await Planner.open(found);
  const { selected, named } = await select(found, planner, options);
  const { plan, open = [] } = (await planWith({ choose: options.choose }, selected, planner)) ?? {};
  const outcome = open.length > 0 ? "reviewRequired" : hasRepairs(plan, named) ? "ready" : "nothingToFix";
  const mounted = outcome === "ready" && mountState(found, plan, verifiedReceipt(found.install)) === "first";
  const report = { ...fixReport(outcome, selected, planner, plan), ...(mounted && { mounted }) };
  return { report: forMods(named, report), edits: plan?.edits ?? [] };
}

/** Sets mods to their original files, and takes their repairs out of the overlay. */
export async function chooseOriginal(found: LockedInventory, queries: readonly string[]): Promise<FixReport> {
  const inventory = withChoice(
    found,
    queries.map((query) => findMod(found.mods, query)),
    { choice: "original" },
  );
  const planner = await Planner.open(inventory);
  const { plan, notes } = await sync(inventory, planner);
  return fixReport("applied", inventory, planner, plan, notes);
}

async function select<I extends Inventory>(found: I, planner: Planner, { mods = [], all }: ReviewOptions) {
  const named = mods.map((query) => findMod(found.mods, query));
  const damaged = named.find(({ error }) => error !== undefined);
  if (damaged) throw new ModmendError("unreadable-mod", `${damaged.name} cannot be fixed. ${damaged.error}`);
  const chosen = withChoice(found, named, { choice: "fixed" });
  const hasUndecided = ({ mods }: Inventory) => mods.some(({ enabled, choice }) => enabled && choice === "none");
  const others =
    all && hasUndecided(chosen) ? (await findWorthFixing(chosen, planner, { automatic: false })).fixable : [];
  const selected = withChoice(chosen, others, { choice: "fixed", automatic: true });
  const notes = named
    .filter(({ enabled }) => !enabled)
    .map(({ name, notLoaded }): Note => {
      return {
        code: "mod-not-loaded",
        message: `${name} will be repaired once the game loads it. ${notLoaded ?? ""}`.trim(),
      };
    });
  if (!all && named.length === 0 && hasUndecided(selected) && !needsPlan(selected)) {
    const message = "No enabled mod is set to fixed yet. Name the mods, or take every one that has a repair.";
    notes.push({ code: "no-mod-chosen", message, next: setOption("all") });
  }
  return { selected: { ...selected, notes: [...selected.notes, ...notes] }, named: all ? [] : named };
}

/** The plan from the cache, when the decision answers nothing in it. */
async function knownPlan({ choose = [], yes }: Decision, inventory: Inventory, planner: Planner) {
  const known = choose.length === 0 && needsPlan(inventory) ? await planner.known(inventory) : undefined;
  const open = known?.plan.review.filter(isOpen) ?? [];
  return known && !(yes && open.length > 0) ? { ...known, settled: [], open } : undefined;
}

async function planWith(
  decision: Decision,
  inventory: Inventory,
  planner: Planner,
  { withoutEdits = false } = {},
): Promise<Decided | undefined> {
  if (!needsPlan(inventory)) {
    const [choice] = decision.choose ?? [];
    if (choice) throw new ChoiceError(`No enabled mod is set to fixed, so the review has no question "${choice.key}".`);
    return undefined;
  }
  await step(inventory.install.options, { stage: "planning", message: "Planning the repairs", done: 0, total: 1 });
  return decide(planner.rules, { ...(await planner.combinedInput(inventory)), withoutEdits }, decision);
}

function hasRepairs(plan: Plan | undefined, named: readonly InstalledMod[]): boolean {
  return [...(plan?.repairs ?? []), ...(plan?.protections ?? [])].some(
    ({ mod }) => named.length === 0 || named.some(({ id }) => id === mod),
  );
}
