import type { Note, StatusReport } from "@modmend/plan";
import type { Advice } from "@modmend/plan/internal";
import { action, describeError, gameFaultNotes, ModmendError } from "@modmend/plan/internal";
import { readLaunchFailure } from "../../launch/launch-failure.js";
import { countUnanswered } from "../inventory/answers.js";
import { isRepaired } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import { mountState, verifiedReceipt } from "../mount.js";
import { Planner } from "../planning/planner.js";
import { lastPatch } from "../state/remember-run.js";
import { patchNews } from "./patch-news.js";
import { protectionNotes } from "./risks.js";

const PATCH_NEWS_MS = 7 * 24 * 60 * 60_000;
const FIX_AGAIN = { nextStep: "Launch through modmend, or fix the mods again.", next: action("fix") };
const WORDS: Record<StatusReport["mount"], Pick<StatusReport, "summary"> & Advice> = {
  first: { summary: "The repairs are up to date and mounted first." },
  demoted: { summary: "The repairs are mounted below other folders, so the mods' own files win.", ...FIX_AGAIN },
  missing: { summary: "The repairs are not mounted.", ...FIX_AGAIN },
  stale: { summary: "The mounted repairs no longer fit the game, the mods or your choices.", ...FIX_AGAIN },
  orphaned: {
    summary: "The repairs are mounted, but the mods that they belong to are not.",
    nextStep: "Turn the mods back on, or take the repairs out.",
    next: action("fix"),
  },
};

const UNINSTALLED = {
  summary: "modmend is uninstalled from this game, so a launch repairs nothing.",
  nextStep: "To have repairs again, fix your mods.",
  next: action("fix"),
};

/** Verifies the receipt, the overlay and its mount against the game and mods as they are now. */
export async function installStatus(inventory: Inventory): Promise<StatusReport> {
  const planner = await Planner.open(inventory);
  const faults: Note[] = [];
  const plan = (await planner.current(inventory).catch((error: unknown) => noteGameFault(error, faults)))?.plan;
  const receipt = verifiedReceipt(inventory.install);
  const mount = mountState(inventory, plan, receipt);
  const unanswered = countUnanswered(plan);
  const nothingToMount = mount === "missing" && !plan?.outputs.length && faults.length === 0;
  const update = faults.length === 0 && !inventory.choices.uninstalled ? lastPatch(inventory) : undefined;
  const patch =
    update && Math.abs(Date.now() - update.at) < PATCH_NEWS_MS
      ? await planner.eachAlone(inventory.mods.filter(({ enabled }) => enabled)).then(
          (alone) => patchNews(inventory, { previousBuild: update.from, plan, alone, applied: mount === "first" }),
          (error: unknown) => noteGameFault(error, faults),
        )
      : undefined;
  const failure = readLaunchFailure(inventory.install);
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    mount,
    ...(nothingToMount ? { summary: "No repairs are mounted, and none are waiting to be." } : WORDS[mount]),
    ...(unanswered > 0 && { nextStep: "Answer the open questions.", next: action("review") }),
    ...(inventory.choices.uninstalled && mount === "missing" && UNINSTALLED),
    game: inventory.install.root,
    build: inventory.build,
    profile: inventory.profile,
    autoFix: inventory.choices.autoFix,
    onlineHistory: inventory.choices.onlineHistory ?? false,
    fixedMods: inventory.mods.filter(isRepaired).map(({ id, name }) => ({ id, name })),
    outputs: receipt?.plan.outputs.map(({ path }) => path) ?? [],
    unanswered,
    ...(patch && { patch }),
    notes: [
      ...(failure ? [failure] : []),
      ...inventory.notes,
      ...protectionNotes(plan),
      ...planner.notes,
      ...faults,
      ...gameFaultNotes([plan]),
    ],
  };
}

// A player asks for the status exactly when something is wrong, so a game that cannot be read is part of the answer.
function noteGameFault(error: unknown, notes: Note[]): undefined {
  if (!(error instanceof ModmendError)) throw error;
  notes.push(describeError(error));
}
