import { writeFailure } from "@modmend/game/internal";
import type { Note, Plan, Receipt } from "@modmend/plan";
import { step } from "@modmend/plan/internal";
import { ruleRevisions } from "../make-plan.js";
import { assertUnchanged } from "./inventory/guards.js";
import type { LockedInventory } from "./inventory/inventory.js";
import { saveChoices } from "./inventory/inventory.js";
import { mount, sameOutputs, verifiedReceipt, withdrawOverlay } from "./mount.js";
import { writeOverlay, writeReceipt } from "./overlay-folder.js";
import { loadOrder } from "./planning/load-order.js";
import type { CurrentPlan, Planner } from "./planning/planner.js";
import { rememberBuild, rememberMounts } from "./state/remember-run.js";
import { onTrial, syncTrial, trialOf } from "./trial.js";

/** What {@link sync} left in the game folder. */
export interface Synced {
  /** `undefined` when no enabled mod is set to fixed. */
  plan: Plan | undefined;
  /** `null` when nothing is mounted. */
  overlay: Receipt["overlay"] | null;
  notes: Note[];
}

/**
 * Stores the choices, then makes the game folder follow them: the current plan's overlay mounted first, or no overlay
 * at all. Whatever changes an install ends here. `made` is that plan, for a caller that has just made it.
 * During a trial, only the mods on trial are mounted and repaired.
 */
export async function sync(inventory: LockedInventory, planner: Planner, made?: CurrentPlan): Promise<Synced> {
  saveChoices(inventory);
  rememberMounts(inventory);
  rememberBuild(inventory);
  const synced = await syncOverlay(onTrial(inventory), planner, trialOf(inventory) ? undefined : made);
  syncTrial(inventory);
  return synced;
}

async function syncOverlay(inventory: LockedInventory, planner: Planner, made?: CurrentPlan): Promise<Synced> {
  const { install } = inventory;
  const current = inventory.choices.uninstalled ? undefined : (made ?? (await planner.current(inventory)));
  const plan = current?.plan;
  await planner.evidence.pin(plan?.baselines ?? []);
  if (!current?.plan.outputs.length) {
    withdrawOverlay(install);
    return { plan, overlay: null, notes: [] };
  }
  const { overlay } = await write(inventory, planner, current);
  return { plan, overlay, notes: mount(inventory) };
}

/** An overlay that holds the plan's outputs already only gets a new receipt. */
async function write(inventory: LockedInventory, planner: Planner, { plan, files }: CurrentPlan): Promise<Receipt> {
  const { install, profile } = inventory;
  const archives = loadOrder(inventory).map(({ mod, label, content }) => ({
    mod: mod.id,
    file: label,
    content,
    fixed: mod.fixed,
  }));
  const madeFrom = { profile, archives, rules: ruleRevisions(planner.rules), inputs: planner.inputsOf(inventory) };
  const present = verifiedReceipt(install);
  const content =
    present && sameOutputs(plan, present.plan) ? present : files ? { plan, files } : await planner.plan(inventory);
  await step(install.options, { stage: "writing", message: "Writing the overlay", done: 0, total: 1 });
  assertUnchanged(inventory);
  try {
    if ("files" in content) return await writeOverlay(install.overlayFolder, { ...content, ...madeFrom });
    const receipt = { ...content, ...madeFrom, plan };
    writeReceipt(install.overlayFolder, receipt);
    return receipt;
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? writeFailure(install.overlayFolder, error) : error;
  }
}
