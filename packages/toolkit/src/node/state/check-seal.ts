import { join } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { readGameinfo, readSteamAppState, stampGameFiles } from "@modmend/game";
import { OVERLAY_FILE, RECEIPT_FILE } from "@modmend/overlay/node";
import type { CheckReport } from "@modmend/plan";
import { findPlace, type InstallOptions, type Place, scanPlace } from "../place.js";
import { readCache, writeCache } from "./cache-file.js";
import { CHOICES_FILE, LIBRARY_FILE } from "./file-names.js";
import { fileStamp, quickHistoryStamp } from "./stamps.js";

interface SealedCheck {
  stamp: string;
  report: CheckReport;
}

/**
 * The last report of `check` on every mod, if nothing that it was made from has changed. It loads no rule and opens no
 * archive. `undefined` means that `check` has to run, and that is also what reports any fault.
 */
export function unchangedCheck(options: InstallOptions = {}): CheckReport | undefined {
  try {
    const place = findPlace(options);
    const sealed = readCache<SealedCheck>(place, "check");
    return sealed && sealed.stamp === checkStamp(place, inputsStamp(place)) ? sealed.report : undefined;
  } catch {
    return undefined;
  }
}

export function sealCheck(place: Place, sealed: SealedCheck): void {
  writeCache(place, "check", sealed);
}

/** Covers what a check only reads. Taken before the check, it cannot vouch for a change that was made meanwhile. */
export function inputsStamp(place: Place): string {
  const { install, stateFolder, overlayFolder, options } = place;
  const files = [join(stateFolder, LIBRARY_FILE), join(overlayFolder, RECEIPT_FILE), join(overlayFolder, OVERLAY_FILE)];
  const game = [stampGameFiles(install), readGameinfo(install), readSteamAppState(install)];
  const rules = options.rules?.map(({ id, revision }) => [id, revision]);
  return sha256Hex(JSON.stringify([game, scanPlace(place, { names: true }), files.map(fileStamp), rules]));
}

/** Adds what a check may write: the ids of new mods, and history. */
export function checkStamp(place: Place, inputs: string): string {
  return [inputs, fileStamp(join(place.stateFolder, CHOICES_FILE)), quickHistoryStamp(place)].join(" ");
}
