import type { FixReport, PatchNews } from "@modmend/plan";
import { rememberLaunch } from "../../launch/last-launch.js";
import { fatalFiles } from "../../protection/fatal.js";
import { countUnanswered } from "../inventory/answers.js";
import { isRepaired } from "../inventory/installed-mod.js";
import type { LockedInventory } from "../inventory/inventory.js";
import { withChoice } from "../inventory/inventory.js";
import { Planner } from "../planning/planner.js";
import { worthFixing } from "../planning/worth-fixing.js";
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
  const enabled = found.mods.filter((mod) => mod.enabled);
  // A fixed mod is planned with the others anyway, and by itself only to see what it shares with one that has no choice.
  const wanted = enabled.some(({ choice }) => choice === "none") ? enabled : enabled.filter((mod) => !isRepaired(mod));
  const alone = await planner.eachAlone(wanted, { onlyRepairs: true });
  const fixable = worthFixing(found, alone, { automatic: true });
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
  const patch =
    update?.told === false && !trialOf(inventory)
      ? patchNews(inventory, { previousBuild: update.from, plan, alone, applied: true })
      : undefined;
  return { report: fixReport(outcome, inventory, planner, plan, notes), waiting, patch };
}
