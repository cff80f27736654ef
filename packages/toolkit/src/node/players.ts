import { rowLabels } from "@modmend/diagnose/internal";
import type { ModsOptions } from "@modmend/library/internal";
import { asRestored, restoreMounts, withLockedInventory } from "@modmend/library/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { installStamp } from "@modmend/overlay/launch/internal";
import type { CheckOptions, FirstRun, FixOptions, ReviewOptions, SettingsChange } from "@modmend/overlay/node/internal";
import {
  changeSettings,
  checkMods,
  chooseOriginal,
  fixMods,
  readFirstRun,
  readInventory,
  reviewMods,
} from "@modmend/overlay/node/internal";
import type { CheckReport, Edit, FixReport, Settings } from "@modmend/plan";
import { findInstall } from "../launch/find-install.js";
import { onInstall, onMods } from "./on-install.js";

/** The status of installed mods, in load order. It changes nothing in the game folder. */
export function check(options: CheckOptions = {}): Promise<CheckReport> {
  return onMods(options, (install) => checkMods(install, options.mods ?? []));
}

/**
 * Sets mods to fixed, then writes the overlay and mounts it first, above the mods if an update has unmounted them.
 * While a question is open the outcome is `reviewRequired`: the choices and any answers given are saved, and the game
 * folder is untouched.
 */
export function fix(options: FixOptions = {}): Promise<FixReport> {
  // Answers belong to the review that they were given in, so nothing new is looked up for them.
  const run = options.fingerprint === undefined ? onMods : onInstall;
  return run(options, (install) =>
    withLockedInventory(install, async (found) => {
      const remount = async () => (await restoreMounts(found)).events.slice(found.events.length);
      return fixMods(await asRestored(found), options, remount);
    }),
  );
}

/** What {@link fix} would ask and do. It saves and writes nothing, and works while the game runs. */
export function review(options: ReviewOptions = {}): Promise<FixReport> {
  return onMods(
    options,
    async (install) => (await reviewMods(await asRestored(await readInventory(install)), options)).report,
  );
}

/**
 * The same as {@link review}, with each author's edits and their results under the options chosen. `labels` has the
 * game's names for the rows that can be picked.
 */
export function previewEdits(
  options: ReviewOptions = {},
): Promise<{ report: FixReport; edits: Edit[]; labels: Record<string, string> }> {
  return onInstall(options, async (install) => {
    const previewed = await reviewMods(await asRestored(await readInventory(install)), options);
    return { ...previewed, labels: await rowLabels(install, previewed.report) };
  });
}

/** Sets mods to their original files, which bulk and automatic fixing respect, and takes their repairs out. */
export function useOriginalFiles(options: ModsOptions): Promise<FixReport> {
  return onInstall(options, (install) => withLockedInventory(install, (it) => chooseOriginal(it, options.mods)));
}

/** Reads the settings, after changing those given. */
export async function settings(options: InstallOptions & SettingsChange = {}): Promise<Settings> {
  return changeSettings(findInstall(options), options);
}

/** Says whether this is the first run. `finish` records that the introduction has been seen. */
export async function firstRun(options: InstallOptions & { finish?: boolean | undefined } = {}): Promise<FirstRun> {
  return readFirstRun(findInstall(options), options);
}

/** A digest that changes when the game, the mods, their mounts or the stored state do. It opens no archive. */
export async function changeStamp(options: InstallOptions = {}): Promise<string> {
  return installStamp(findInstall(options));
}
