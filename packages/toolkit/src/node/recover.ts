import { join } from "node:path";
import { finishInterrupted } from "@modmend/library/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { stateRootOf } from "@modmend/overlay/launch/internal";
import type { StoredFormat } from "@modmend/overlay/node/internal";
import {
  adoptMovedState,
  assertMayChange,
  CHOICES,
  LIBRARY,
  openLibrary,
  recoverStored,
  withLock,
} from "@modmend/overlay/node/internal";
import type { RecoverReport } from "@modmend/plan";
import type { Recovery } from "@modmend/plan/internal";
import { findInstall } from "../launch/find-install.js";
import { SHARED_SETTINGS } from "./setup/games.js";

/**
 * Sets aside each state file that is unreadable or from a newer modmend, and goes back to the copy before it. Then it
 * finishes a library operation that was interrupted.
 */
export async function recover(options: InstallOptions = {}): Promise<RecoverReport> {
  // The game may be known only from this file, so it comes first.
  const stateFolder = stateRootOf(options);
  const shared = await withLock({ stateFolder, options }, async () => recoverIn(stateFolder, [SHARED_SETTINGS]));
  const install = findInstall(options);
  const moved = adoptMovedState(install);
  return withLock(install, async () => {
    const recovered = [...shared, ...recoverIn(install.stateFolder, [CHOICES, LIBRARY])];
    if (openLibrary(install).value.pending) assertMayChange(install);
    return { schemaVersion: 1, recovered, notes: [...moved, ...finishInterrupted(install)] };
  });
}

function recoverIn(folder: string, formats: readonly StoredFormat<unknown>[]): Recovery[] {
  return formats.flatMap((format) => recoverStored(join(folder, format.name), format) ?? []);
}
