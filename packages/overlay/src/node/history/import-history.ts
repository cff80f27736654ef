import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type FileSet, layeredFiles, normalizePath } from "@modmend/binary";
import { DOWNLOAD_LIMITS } from "@modmend/download";
import { filesOnDisk, walkFolder } from "@modmend/download/node/internal";
import type { GameInstall } from "@modmend/game";
import { GameError, openGameFiles, openInstall, readSteamAppState } from "@modmend/game";
import type { HistoryImportReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { historyAdaptersOf } from "@modmend/rule/internal";
import { openVpkFile } from "@modmend/vpk/node";
import type { Install, InstallOptions } from "../../launch/install.js";
import { adoptMovedState } from "../state/moved-game.js";
import { openHistory } from "./recorder.js";

/** Settings of `importHistory`. */
export interface ImportHistoryOptions extends InstallOptions {
  /** Another install, a folder of builds, or a local clone of GameTracking-Deadlock, which is read through `git`. */
  path: string;
  /** Imports only the game paths that hold this text. */
  filter?: string | undefined;
}

/** Adds old builds to an install's history. They are never dropped, and importing them again changes nothing. */
export async function importVersions(install: Install, options: ImportHistoryOptions): Promise<HistoryImportReport> {
  const notes = adoptMovedState(install);
  const adapters = historyAdaptersOf(await install.loadRules());
  const source = resolve(options.path);
  const filter = normalizePath(options.filter ?? "");
  const recorded = await openHistory(install, adapters, notes).import(source, adapters, {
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
