import { GameError } from "@modmend/game";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { findInstallFor } from "@modmend/overlay/launch/internal";
import { versionOf } from "./version.js";

/** The install that a task is about. The rules are loaded only when it needs them. */
export function findInstall(options: InstallOptions): Install {
  const loadRules = async () => options.rules ?? (await import("../rules.js")).playerRules;
  return findInstallFor({ version: versionOf(options), loadRules }, options);
}

/** The same for a task that can do without a game. One that was named must still be there. */
export function findOptionalInstall(options: InstallOptions): Install | undefined {
  try {
    return findInstall(options);
  } catch (error) {
    if (options.game === undefined && error instanceof GameError) return undefined;
    throw error;
  }
}
