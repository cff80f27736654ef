import { join } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { readGameinfo, stampGameFiles } from "@modmend/game";
import { overlayIsIntact, RECEIPT_FILE } from "@modmend/overlay/node";
import type { Receipt } from "@modmend/plan";
import { type Place, scanPlace } from "../place.js";
import { readCache, writeCache } from "./cache-file.js";
import { CHOICES_FILE, LIBRARY_FILE } from "./file-names.js";
import { fileStamp, quickHistoryStamp } from "./stamps.js";

/** What the last launch left in order. While it holds, the next one needs no rule and opens no archive. */
export interface Seal {
  stamp: string;
  history: string;
  overlay: Receipt["overlay"] | null;
  unanswered: number;
  /** How many mods could be fixed, with automatic fixing off. */
  waiting: number;
}

interface Inputs {
  game: string;
  mods: string;
}

/** Seals the install as it is now, for the game and mods that were analysed. */
export function writeSeal(place: Place, inputs: Inputs, contents: Omit<Seal, "stamp" | "history">): void {
  writeCache(place, "seal", { ...contents, stamp: stampOf(place, inputs), history: quickHistoryStamp(place) });
}

/** Runs work that adds to the history nothing that the sealed plan rests on. */
export async function keepingSeal(place: Place, work: () => Promise<unknown>): Promise<void> {
  const before = quickHistoryStamp(place);
  await work();
  const seal = readCache<Seal>(place, "seal");
  if (seal?.history === before) writeCache(place, "seal", { ...seal, history: quickHistoryStamp(place) });
}

/** The seal, if nothing that it covers has changed and the overlay still has its hash. */
export function unbrokenSeal(place: Place): Seal | undefined {
  const seal = readCache<Seal>(place, "seal");
  if (!seal || seal.history !== quickHistoryStamp(place) || seal.stamp !== stampNow(place)) return undefined;
  return !seal.overlay || overlayIsIntact(place.overlayFolder, seal.overlay) ? seal : undefined;
}

/** Changes when the game, the mods, their mounts, the receipt or the stored state do. */
export function installStamp(place: Place): string {
  return sha256Hex(stampNow(place) + quickHistoryStamp(place));
}

function stampNow(place: Place): string {
  return stampOf(place, { game: stampGameFiles(place.install), mods: scanPlace(place, { names: false }).stamp });
}

function stampOf({ install, stateFolder, overlayFolder, options }: Place, inputs: Inputs): string {
  const files = [join(stateFolder, CHOICES_FILE), join(stateFolder, LIBRARY_FILE), join(overlayFolder, RECEIPT_FILE)];
  const rules = options.rules?.map(({ id, revision }) => [id, revision]);
  return sha256Hex(JSON.stringify([inputs, readGameinfo(install), files.map(fileStamp), rules]));
}
