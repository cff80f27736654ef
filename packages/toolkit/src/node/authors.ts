import type { CatalogOptions } from "@modmend/authoring/internal";
import { catalogGame } from "@modmend/authoring/internal";
import type { DiffFileOptions, ExportOptions, ExtractOptions, RigFileOptions } from "@modmend/authoring/node/internal";
import { diagnoseModels, diffOnDisk, exportCopy, extractFiles } from "@modmend/authoring/node/internal";
import { openGame } from "@modmend/game/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { ImportHistoryOptions, ListHistoryOptions } from "@modmend/overlay/node/internal";
import { importVersions, listVersions } from "@modmend/overlay/node/internal";
import type {
  CatalogReport,
  DiffReport,
  ExportReport,
  ExtractReport,
  HistoryImportReport,
  HistoryReport,
  RigReport,
} from "@modmend/plan";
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
