import { afterPatchNotes, crashNote, lastCrash, supportReport } from "@modmend/diagnose/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import {
  asMounted,
  installStatus,
  openRuns,
  readInventory,
  rememberFirstSight,
  trialOf,
} from "@modmend/overlay/node/internal";
import type { Note, StatusReport, SupportReport } from "@modmend/plan";
import { action, ModmendError } from "@modmend/plan/internal";
import { onInstall } from "./on-install.js";
import { steamLineNotes } from "./setup/steam-line.js";

/**
 * Verifies the receipt, the overlay and its mount against the game and mods as they are now. It also tells of a crash,
 * of what an update has left wrong, and of a launch line that is gone.
 */
export function status(options: InstallOptions = {}): Promise<StatusReport> {
  return onInstall(options, async (install) => {
    const inventory = await readInventory(install);
    await rememberFirstSight(inventory);
    return statusOf(inventory);
  });
}

/** The build, the mount, the mods, the decisions and the last crash, with no user name, account id or personal path. */
export async function report(options: InstallOptions & { version?: string | undefined } = {}): Promise<SupportReport> {
  // The notes that recording the history may add hold paths, so the report is kept apart from them.
  const made = await onInstall(options, async (install) => {
    const inventory = await readInventory(install);
    return { report: await supportReport(inventory, await statusOf(inventory), options.version) };
  });
  return made.report;
}

async function statusOf(inventory: Inventory): Promise<StatusReport> {
  const overlay = await installStatus(asMounted(inventory));
  const { open: crash } = await lastCrash(inventory).catch((error: unknown) => {
    // The game cannot be read, which the status says.
    if (error instanceof ModmendError) return { open: undefined };
    throw error;
  });
  const notes = [
    ...(crash ? [crashNote(crash)] : []),
    ...overlay.notes,
    ...unmoddedNotes(inventory),
    ...(inventory.gameinfo.isStock ? [] : (openRuns(inventory.install).value.launch?.notes ?? [])),
    ...(await afterPatchNotes(inventory)),
    ...(await steamLineNotes(inventory)),
  ];
  return { ...overlay, ...(crash && { crash }), notes };
}

function unmoddedNotes(inventory: Inventory): Note[] {
  if (!inventory.gameinfo.trial || trialOf(inventory)) return [];
  const message =
    "Your mods are off for a launch without them. The next launch through modmend has them again, or mount them now.";
  return [{ code: "no-mods", message, next: action("mount") }];
}
