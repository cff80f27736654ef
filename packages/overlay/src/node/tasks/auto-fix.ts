import type { FixReport, PatchNews, Plan } from "@modmend/plan";
import { rememberLaunch } from "../../launch/last-launch.js";
import { fatalFiles } from "../../protection/fatal.js";
import { countUnanswered } from "../inventory/answers.js";
import { type InstalledMod, isRepaired } from "../inventory/installed-mod.js";
import type { Inventory, LockedInventory } from "../inventory/inventory.js";
import { withChoice } from "../inventory/inventory.js";
import { Planner } from "../planning/planner.js";
import { findWorthFixing } from "../planning/worth-fixing.js";
import { withProfileChoices } from "../state/choices.js";
import { lastPatch } from "../state/remember-run.js";
import { sync } from "../sync.js";
import { trialOf } from "../trial.js";
import { fixReport } from "./fix-report.js";
import { patchNews } from "./patch-news.js";
import { newWarnings } from "./risks.js";

/** What a launch has mounted, and what was not for it to decide. */
export interface AutoFixed {
  report: FixReport;
  /** The mods that automatic fixing would have taken, were it on. */
  waiting: { id: string; name: string }[];
  /** An update of the game that no launch has told of. */
  patch?: PatchNews | undefined;
}

/**
 * What a launch does: fixes new mods, if that is on or they are among `accepted`, and mounts what needs no answer.
 * Whatever else would make the game exit gives way to the game's own files.
 */
export async function autoFix(found: LockedInventory, accepted: readonly string[]): Promise<AutoFixed> {
  const planner = await Planner.open(found);
  const { alone, fixable } = await findWorthFixing(found, planner, { automatic: true });
  const taken = fixable.filter(({ id }) => found.choices.autoFix || accepted.includes(id));
  const waiting = fixable.filter((mod) => !taken.includes(mod)).map(({ id, name }) => ({ id, name }));
  const chosen = withChoice(found, taken, { choice: "fixed", automatic: true });
  const guarded = chosen.mods.flatMap(({ id, choice }) => {
    const result = choice === "none" && alone.get(id);
    return result && fatalFiles(result, { asShipped: true }).length > 0 ? id : [];
  });
  const inventory = { ...chosen, choices: withProfileChoices(chosen.choices, chosen.profile, { guarded }) };
  const { plan, overlay, notes: synced } = await sync(inventory, planner);
  const notes = [...synced, ...(trialOf(inventory) ? [] : newWarnings(inventory, plan, alone))];
  const unanswered = countUnanswered(plan);
  // A file that is locked or damaged now may be readable next time, with its stamp unchanged.
  const isReadable = inventory.mods.every(({ archives }) => archives.every(({ opens }) => opens));
  if (!plan?.gameFaults.length && isReadable && !trialOf(inventory)) {
    const planned = { game: inventory.gameStamp, mods: inventory.scan.stamp };
    rememberLaunch(inventory.install, planned, { overlay, unanswered, waiting: waiting.length });
  }
  const outcome = unanswered > 0 ? "reviewRequired" : overlay ? "applied" : "nothingToFix";
  const update = lastPatch(inventory);
  let patch: PatchNews | undefined;
  if (update?.told === false && !trialOf(inventory)) {
    const more = await planner.eachAlone(unexplained(found, plan), { onlyRepairs: true });
    patch = patchNews(inventory, {
      previousBuild: update.from,
      plan,
      alone: new Map([...alone, ...more]),
      applied: true,
    });
  }
  return { report: fixReport(outcome, inventory, planner, plan, notes), waiting, patch };
}

/** The fixed mods of which the plan of all may not tell everything: another mod hides their files, or they may have no effect. */
function unexplained({ mods }: Inventory, plan: Plan | undefined): InstalledMod[] {
  const idsIn = (entries: readonly { mod: string }[] = []) => new Set(entries.map(({ mod }) => mod));
  const [hidden, repaired] = [idsIn(plan?.shadowed), idsIn(plan?.repairs)];
  return mods.filter((mod) => isRepaired(mod) && (hidden.has(mod.id) || !repaired.has(mod.id)));
}
