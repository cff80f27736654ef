import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { isOnline, lookUpMods, recordAfter } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { findInstall } from "../launch/find-install.js";

/** Runs a task on the install that the options name. Whatever the task left of the game's history is recorded after it. */
export async function onInstall<T extends object>(
  options: InstallOptions,
  task: (install: Install) => Promise<T>,
): Promise<T> {
  const install = findInstall(options);
  return recordAfter(install, await task(install));
}

/** The same for a task that judges mods. Where that is allowed, the versions that they need are looked up first. */
export function onMods<T extends { notes: Note[] }>(
  options: InstallOptions & { mods?: readonly string[] | undefined; all?: boolean | undefined },
  task: (install: Install) => Promise<T>,
): Promise<T> {
  return onInstall(options, async (install) => {
    const failures = await lookUpIfAllowed(install, options.all ? [] : (options.mods ?? []));
    const result = await task(install);
    // A check that was answered from the cache would never try again.
    if (failures.length > 0) install.cache.forget("check");
    return { ...result, notes: [...result.notes, ...failures] };
  });
}

/** The task itself reports a game or a state that cannot be read. */
async function lookUpIfAllowed(install: Install, mods: readonly string[]): Promise<Note[]> {
  if (!isOnline(install)) return [];
  return lookUpMods(install, mods).catch((error: unknown) => {
    if (error instanceof ModmendError) return [];
    throw error;
  });
}
