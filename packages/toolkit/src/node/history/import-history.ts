import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type FileSet, layeredFiles, normalizePath } from "@modmend/binary";
import { GameError, type GameInstall, openGameFiles, openInstall, readSteamAppState } from "@modmend/game";
import type { Recorded } from "@modmend/history/node";
import type { Note } from "@modmend/plan";
import { openVpkFile } from "@modmend/vpk/node";
import { DOWNLOAD_LIMITS } from "../../download/limits.js";
import { ModmendError } from "../../modmend-error.js";
import { historyAdapters } from "../../rules.js";
import { openHistory } from "../analysis/surroundings.js";
import { filesOnDisk } from "../authors/read-base.js";
import { walkFolder } from "../download/walk-folder.js";
import { findPlace, type InstallOptions } from "../place.js";
import { adoptMovedState } from "../state/moved-game.js";

/** Settings of {@link importHistory}. */
export interface ImportHistoryOptions extends InstallOptions {
  /** Another install, a folder of builds, or a local clone of GameTracking-Deadlock, which is read through `git`. */
  path: string;
  /** Imports only the game paths that hold this text. */
  filter?: string | undefined;
}

/** What {@link importHistory} added. */
export interface HistoryImportReport extends Recorded {
  schemaVersion: 1;
  /** The path that was read. */
  source: string;
  notes: Note[];
}

/** Adds old builds to an install's history. They are never dropped, and importing them again changes nothing. */
export async function importHistory(options: ImportHistoryOptions): Promise<HistoryImportReport> {
  const place = findPlace(options);
  const moved = adoptMovedState(place);
  const notes = moved ? [moved] : [];
  const source = resolve(options.path);
  const filter = normalizePath(options.filter ?? "");
  const recorded = await openHistory(place, notes).import(source, historyAdapters, {
    only: (resource) => resource.includes(filter),
    openPacked,
    signal: options.signal,
    onProgress: ({ resource, done, total }) =>
      options.onProgress?.({ stage: "history", message: `Reading ${resource}`, done, total }),
  });
  return { schemaVersion: 1, source, ...recorded, notes };
}

async function openPacked(citadel: string): Promise<FileSet> {
  const install = asInstall(citadel);
  if (install && readSteamAppState(install)?.updating) {
    throw new ModmendError("steam-updating", `Steam is updating ${install.root}. Import it when that has finished.`);
  }
  if (install) return openGameFiles(install);
  // A kept copy of a build is often just the archive, with the token files loose beside it.
  const text = join(citadel, "resource");
  const loose = existsSync(text) ? walkFolder(text, DOWNLOAD_LIMITS).map((name) => `resource/${name}`) : [];
  return layeredFiles([await openVpkFile(join(citadel, "pak01_dir.vpk")), filesOnDisk(citadel, loose)]);
}

function asInstall(citadel: string): GameInstall | undefined {
  try {
    return openInstall(citadel);
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}
