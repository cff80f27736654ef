import type { CatalogOptions } from "@modmend/authoring/internal";
import { catalogGame } from "@modmend/authoring/internal";
import type {
  BuildOptions,
  ChangesOptions,
  DiffFileOptions,
  ExportOptions,
  ExtractOptions,
  RebaseOptions,
  RigFileOptions,
  UnpackOptions,
  WatchOptions,
} from "@modmend/authoring/node/internal";
import {
  buildMod,
  changesOnDisk,
  diagnoseModels,
  diffOnDisk,
  exportCopy,
  extractFiles,
  rebaseFolder,
  unpackMod,
  watchFolder,
} from "@modmend/authoring/node/internal";
import { openGame } from "@modmend/game/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { ImportHistoryOptions, ListHistoryOptions } from "@modmend/overlay/node/internal";
import { importVersions, listVersions } from "@modmend/overlay/node/internal";
import type {
  BuildReport,
  CatalogReport,
  ChangesReport,
  DiffReport,
  ExportReport,
  ExtractReport,
  HistoryImportReport,
  HistoryReport,
  RebaseReport,
  RigReport,
  UnpackReport,
} from "@modmend/plan";
import { authorRules } from "../author-rules.js";
import { findInstall, findOptionalInstall } from "../launch/find-install.js";
import { onInstall } from "./on-install.js";

/** `diff` for a mod on disk, against an install and its history. */
export function diffFile(options: DiffFileOptions): Promise<DiffReport> {
  return onInstall(options, (install) => diffOnDisk(install, options));
}

/** Writes a complete repaired copy of a mod for its author to publish. Every entry that is not repaired is copied. */
export function exportMod(options: ExportOptions): Promise<ExportReport> {
  return onInstall(options, (install) => exportCopy(install, options));
}

/** Compiles a source folder to a mod, validates it, and writes or installs it. It works with no game too. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  const make = (install?: Install) => buildMod(options.rules ?? authorRules, install, options);
  return options.install || findOptionalInstall(options) ? onInstall(options, make) : make();
}

/** Builds a source folder into the library whenever it changes, until `signal` is aborted. */
export async function watch(options: WatchOptions): Promise<void> {
  findInstall(options);
  return watchFolder(options, () => build({ ...options, install: true, defer: undefined }));
}

/** Writes a mod's files in a folder: as they are, or as the source that `build` takes back. */
export async function unpack(options: UnpackOptions): Promise<UnpackReport> {
  return unpackMod(options.rules ?? authorRules, findOptionalInstall(options), options);
}

/** Carries the game's changes into a source folder's own files, as the smallest edit to their text. */
export function rebase(options: RebaseOptions): Promise<RebaseReport> {
  return onInstall(options, (install) => rebaseFolder(install, options));
}

/** Lists what the game has changed since a build, in whatever a mod uses. */
export function changes(options: ChangesOptions): Promise<ChangesReport> {
  return onInstall(options, (install) => changesOnDisk(install, options));
}

/** Diagnoses a mod's models against the heroes that they replace, under the game's clips. It works with no game too. */
export async function rig(options: RigFileOptions): Promise<RigReport> {
  return diagnoseModels(findOptionalInstall(options), options);
}

/** Lists the installed game's heroes with their models, skeletons, graphs, materials and textures. Mods take no part. */
export async function catalog(options: CatalogOptions & InstallOptions = {}): Promise<CatalogReport> {
  return catalogGame(await openGame(findInstall(options)), options);
}

/** Copies game files with everything that they depend on. It never overwrites, and each file appears whole. */
export async function extract(options: ExtractOptions): Promise<ExtractReport> {
  return extractFiles(findInstall(options), options);
}

/** Lists the versions of the game's files that an install's baselines can rest on. */
export async function listHistory(options: ListHistoryOptions = {}): Promise<HistoryReport> {
  return listVersions(findOptionalInstall(options), options);
}

/** Adds old builds to an install's history. They are never dropped, and importing them again changes nothing. */
export async function importHistory(options: ImportHistoryOptions): Promise<HistoryImportReport> {
  return importVersions(findInstall(options), options);
}
