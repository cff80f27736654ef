import type {
  ExplainOptions,
  FilesPreview,
  ModDetails,
  ModDetailsOptions,
  ModLook,
  ModMedia,
  PreviewFilesOptions,
  PreviewSkinOptions,
  SkinPreview,
} from "@modmend/diagnose/internal";
import {
  answerBisect,
  bisectReport,
  compareFiles,
  detailsOf,
  explainOn,
  looksOf,
  mediaOf,
  previewOf,
  startBisect,
  stopBisect,
} from "@modmend/diagnose/internal";
import { restoreMounts, withLockedInventory } from "@modmend/library/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { findMod, readInventory } from "@modmend/overlay/node/internal";
import type { BisectReport, ExplainReport } from "@modmend/plan";
import { findInstall } from "../launch/find-install.js";
import { onInstall } from "./on-install.js";

/** Says why a mod has no effect, who provides a path, or which mod an error points to. It changes nothing. */
export function explain(options: ExplainOptions = {}): Promise<ExplainReport> {
  return onInstall(options, (install) => explainOn(install, options));
}

/** Settings of {@link bisect}. */
export interface BisectOptions extends InstallOptions {
  /** `good` and `bad` answer for the last launch: `bad` when the fault showed. Default: `status`, which changes nothing. */
  step?: "start" | "good" | "bad" | "status" | "stop" | undefined;
}

/** Finds the mod behind a fault. Between answers the game loads only the mods on trial, and no mod's file is moved. */
export function bisect({ step = "status", ...options }: BisectOptions = {}): Promise<BisectReport> {
  return onInstall(options, async (install) => {
    if (step === "status") return bisectReport(await readInventory(install));
    return withLockedInventory(install, async (found) => {
      const inventory = await restoreMounts(found);
      if (step === "start") return startBisect(inventory);
      return step === "stop" ? stopBisect(inventory) : answerBisect(inventory, step === "bad");
    });
  });
}

/** One mod's status with its edits. It is planned among the other mods when it is fixed, and otherwise alone. */
export function modDetails(options: ModDetailsOptions): Promise<ModDetails> {
  return onInstall(options, async (install) => detailsOf(await readInventory(install), options));
}

/** A model as its mod ships it and as it is after repair, for a 3D view. */
export function previewSkin(options: PreviewSkinOptions): Promise<SkinPreview> {
  return onInstall(options, async (install) => previewOf(await readInventory(install), options));
}

/** The game paths of a mod's models, sounds and textures. It runs no rule. */
export async function listMedia(options: InstallOptions & { mod: string }): Promise<ModMedia> {
  return mediaOf(findMod((await readInventory(findInstall(options))).mods, options.mod));
}

/** Some of a mod's sounds and textures, each beside the game's own, in forms that a page can play and show. */
export async function previewFiles(options: PreviewFilesOptions): Promise<FilesPreview> {
  return compareFiles(await readInventory(findInstall(options)), options);
}

/** What each installed mod is: its kinds, its heroes and a picture. It runs no rule. */
export async function describeMods(options: InstallOptions = {}): Promise<{ schemaVersion: 1; mods: ModLook[] }> {
  return { schemaVersion: 1, mods: await looksOf(await readInventory(findInstall(options))) };
}
