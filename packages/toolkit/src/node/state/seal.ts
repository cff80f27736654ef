import { join } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { type Gameinfo, readGameinfo, stampGameFiles } from "@modmend/game";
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
  /** What `gameinfo.gi` said, with its stamp then. Parsing it would be a tenth of a launch. */
  gameinfo: [stamp: string, read: Gameinfo];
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
export function writeSeal(place: Place, inputs: Inputs, contents: Omit<Seal, "stamp" | "history" | "gameinfo">): void {
  const gameinfo = [fileStamp(place.install.gameinfo), readGameinfo(place.install)] as const;
  const stamp = stampOf(place, inputs, gameinfo[1]);
  writeCache(place, "seal", { ...contents, stamp, history: quickHistoryStamp(place), gameinfo });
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
  if (!seal || seal.history !== quickHistoryStamp(place)) return undefined;
  const known = seal.gameinfo[0] === fileStamp(place.install.gameinfo) ? seal.gameinfo[1] : undefined;
  if (seal.stamp !== stampNow(place, known)) return undefined;
  return !seal.overlay || overlayIsIntact(place.overlayFolder, seal.overlay) ? seal : undefined;
}

/** Changes when the game, the mods, their mounts, the receipt or the stored state do. */
export function installStamp(place: Place): string {
  return sha256Hex(stampNow(place) + quickHistoryStamp(place));
}

function stampNow(place: Place, gameinfo = readGameinfo(place.install)): string {
  const game = stampGameFiles(place.install, gameinfo.mounts);
  return stampOf(place, { game, mods: scanPlace(place, { names: false, gameinfo }).stamp }, gameinfo);
}

function stampOf({ stateFolder, overlayFolder, options }: Place, inputs: Inputs, gameinfo: Gameinfo): string {
  const files = [join(stateFolder, CHOICES_FILE), join(stateFolder, LIBRARY_FILE), join(overlayFolder, RECEIPT_FILE)];
  const rules = options.rules?.map(({ id, revision }) => [id, revision]);
  return sha256Hex(JSON.stringify([inputs, gameinfo, files.map(fileStamp), rules]));
}
