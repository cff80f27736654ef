import { existsSync } from "node:fs";
import { join } from "node:path";
import { linkReplays, mountOverlay, readGameinfo, unlinkReplays, unmountOverlay, updateGameinfo } from "@modmend/game";
import type { Note, Plan, Receipt, StatusReport } from "@modmend/plan";
import type { Install } from "../launch/install.js";
import { OVERLAY_FILE, overlayIsIntact } from "../launch/overlay-hash.js";
import { isRepaired } from "./inventory/installed-mod.js";
import { hasLanguageMod, type Inventory } from "./inventory/inventory.js";
import { readReceipt, removeOverlay } from "./overlay-folder.js";
import { loadOrder } from "./planning/load-order.js";

/** Puts the overlay above every other folder. */
export function mount({ install, scan }: Inventory): Note[] {
  const replays = linkReplays(install);
  const aboveLanguage = hasLanguageMod(scan);
  updateGameinfo(install, (bytes, options) => mountOverlay(bytes, { ...options, aboveLanguage }));
  if (replays === "linked") return [];
  const cause = replays === "loop" ? "citadel/replays is a link that leads nowhere" : "this drive has no links";
  const message = `Downloaded replays may not open while the overlay is mounted, because ${cause}.`;
  return [{ code: "replays-not-linked", message }];
}

/** Unmounts and deletes the overlay. Either is enough to keep it from loading, so one failing does not stop the other. */
export function withdrawOverlay(install: Install): void {
  const steps = [
    () => updateGameinfo(install, unmountOverlay),
    () => unlinkReplays(install),
    () => removeOverlay(install.overlayFolder),
  ];
  const failures: unknown[] = [];
  for (const attempt of steps) {
    try {
      attempt();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** Whether the game would find an overlay, as it does when neither that nor `gameinfo.gi` could be changed. */
export function overlayLoads(install: Install): boolean {
  try {
    return existsSync(join(install.overlayFolder, OVERLAY_FILE)) && readGameinfo(install).overlay !== "missing";
  } catch {
    return false;
  }
}

/** The receipt in the game folder, if the overlay beside it is the one that it describes. */
export function verifiedReceipt({ overlayFolder }: Install): Receipt | undefined {
  const receipt = readReceipt(overlayFolder);
  return receipt && overlayIsIntact(overlayFolder, receipt.overlay) ? receipt : undefined;
}

/** An overlay is current when it holds exactly what would be written now, whatever else has changed. */
export function mountState(
  inventory: Inventory,
  plan: Plan | undefined,
  receipt: Receipt | undefined,
): StatusReport["mount"] {
  const { mods, gameinfo } = inventory;
  if (gameinfo.overlay === "missing") return "missing";
  const stillLoaded = (mod: string) => mods.some(({ id, enabled }) => id === mod && enabled);
  const servesAMod = receipt
    ? [...receipt.plan.repairs, ...(receipt.plan.protections ?? [])].some(({ mod }) => stillLoaded(mod))
    : mods.some(isRepaired);
  const loadedFiles = new Set(loadOrder(inventory).map(({ label }) => label));
  // A mod that was replaced by a newer version has a new id, and leaves the overlay stale rather than orphaned.
  const replaced = receipt?.archives.some(({ file, fixed }) => fixed && loadedFiles.has(file));
  if (!servesAMod && !replaced) return "orphaned";
  return plan && receipt && sameOutputs(plan, receipt.plan) ? gameinfo.overlay : "stale";
}

export function sameOutputs(a: Plan, b: Plan): boolean {
  const listing = ({ outputs }: Plan) => outputs.map(({ path, sha256 }) => `${path} ${sha256}`).join("\n");
  return listing(a) === listing(b);
}
