import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { recordAfter } from "@modmend/overlay/node/internal";
import { findInstall } from "../launch/find-install.js";

/** Runs a task on the install that the options name. Whatever the task left of the game's history is recorded after it. */
export async function onInstall<T extends object>(
  options: InstallOptions,
  task: (install: Install) => Promise<T>,
): Promise<T> {
  const install = findInstall(options);
  return recordAfter(install, await task(install));
}
