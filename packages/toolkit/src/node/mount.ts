import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  linkReplays,
  mountOverlay,
  readGameinfo,
  unlinkReplays,
  unmountOverlay,
  updateGameinfo,
  writeFailure,
} from "@modmend/game";
import { ruleRevisions } from "@modmend/overlay";
import {
  OVERLAY_FILE,
  overlayIsIntact,
  RECEIPT_FILE,
  readReceipt,
  removeOverlay,
  writeOverlay,
  writeReceipt,
} from "@modmend/overlay/node";
import type { Note, Plan, Receipt, StatusReport } from "@modmend/plan";
import { step } from "../progress.js";
import { type Analysis, loadOrder } from "./analysis/analysis.js";
import type { Place } from "./place.js";
import { readCache, writeCache } from "./state/cache-file.js";
import { fileStamp } from "./state/stamps.js";
import { assertUnchanged } from "./survey/guards.js";
import { isRepaired } from "./survey/installed-mod.js";
import type { Survey } from "./survey/survey.js";

/** The receipt in the game folder, if the overlay beside it is the one that it describes. */
export function verifiedReceipt({ overlayFolder }: Place): Receipt | undefined {
  const receipt = readReceipt(overlayFolder);
  return receipt && overlayIsIntact(overlayFolder, receipt.overlay) ? receipt : undefined;
}

/**
 * What the overlay holds, if it is as its receipt says. While neither file has changed, an earlier verification stands.
 * That serves a report: a launch and `status` always hash the overlay.
 */
export function reportedOutputs(place: Place): Plan["outputs"] | undefined {
  const stamp = [RECEIPT_FILE, OVERLAY_FILE].map((name) => fileStamp(join(place.overlayFolder, name))).join(" ");
  const [verifiedAt, known] = readCache<[string, Plan["outputs"]]>(place, "outputs") ?? [];
  if (verifiedAt === stamp) return known;
  const outputs = verifiedReceipt(place)?.plan.outputs;
  if (outputs) writeCache(place, "outputs", [stamp, outputs]);
  return outputs;
}

/** An overlay is current when it holds exactly what would be written now, whatever else has changed. */
export function mountState(
  survey: Survey,
  plan: Plan | undefined,
  receipt: Receipt | undefined,
): StatusReport["mount"] {
  const { overlay } = survey.gameinfo;
  if (overlay === "missing") return "missing";
  const stillLoaded = (mod: string) => survey.mods.some(({ id, enabled }) => id === mod && enabled);
  const servesAMod = receipt ? receipt.plan.repairs.some(({ mod }) => stillLoaded(mod)) : survey.mods.some(isRepaired);
  const loadedFiles = new Set(loadOrder(survey).map(({ label }) => label));
  // A mod that was replaced by a newer version has a new id, and leaves the overlay stale rather than orphaned.
  const replaced = receipt?.archives.some(({ file, fixed }) => fixed && loadedFiles.has(file));
  if (!servesAMod && !replaced) return "orphaned";
  return plan && receipt && sameOutputs(plan, receipt.plan) ? overlay : "stale";
}

function sameOutputs(a: Plan, b: Plan): boolean {
  const listing = ({ outputs }: Plan) => outputs.map(({ path, sha256 }) => `${path} ${sha256}`).join("\n");
  return listing(a) === listing(b);
}

/** A plan to mount. Without its output bytes, they are made again if the overlay does not hold them already. */
export interface Mountable {
  plan: Plan;
  files?: ReadonlyMap<string, Uint8Array>;
  /** The digest of what it was made from. Default: the survey's. */
  inputs?: string;
}

/** Makes the game folder match a plan: its overlay mounted first, or no overlay at all. Call it under the lock. */
export async function applyPlan(survey: Survey, analysis: Analysis, wanted: Mountable | undefined): Promise<Note[]> {
  const { place } = survey;
  if (!wanted || wanted.plan.outputs.length === 0) {
    withdrawOverlay(place);
    return [];
  }
  const { plan, inputs = analysis.inputsOf(survey) } = wanted;
  const madeFrom = {
    profile: survey.profile,
    archives: loadOrder(survey).map(({ mod, label, content }) => ({
      mod: mod.id,
      file: label,
      content,
      fixed: mod.fixed,
    })),
    rules: ruleRevisions(analysis.rules),
    inputs,
  };
  const present = verifiedReceipt(place);
  const reusable = present && sameOutputs(plan, present.plan) ? present : undefined;
  const planned = reusable || (wanted.files ? { plan, files: wanted.files } : await analysis.planStanding(survey));
  await step(place.options, { stage: "writing", message: "Writing the overlay", done: 0, total: 1 });
  assertUnchanged(survey);
  try {
    if ("files" in planned) await writeOverlay(place.overlayFolder, { ...planned, ...madeFrom });
    else writeReceipt(place.overlayFolder, { ...planned, ...madeFrom, plan });
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? writeFailure(place.overlayFolder, error) : error;
  }
  const replays = linkReplays(place.install);
  updateGameinfo(place.install, mountOverlay);
  if (replays === "linked") return [];
  const cause = replays === "loop" ? "citadel/replays is a link that leads nowhere" : "this drive has no links";
  return [
    {
      code: "replays-not-linked",
      message: `Downloaded replays may not open while the overlay is mounted, because ${cause}.`,
    },
  ];
}

/** Unmounts and deletes the overlay. Either is enough to keep it from loading, so one failing does not stop the other. */
export function withdrawOverlay({ install, overlayFolder }: Place): void {
  const steps = [
    () => updateGameinfo(install, unmountOverlay),
    () => unlinkReplays(install),
    () => removeOverlay(overlayFolder),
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
export function overlayLoads({ install, overlayFolder }: Place): boolean {
  try {
    return existsSync(join(overlayFolder, OVERLAY_FILE)) && readGameinfo(install).overlay !== "missing";
  } catch {
    return false;
  }
}
