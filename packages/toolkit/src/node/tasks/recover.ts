import { join } from "node:path";
import type { Note } from "@modmend/plan";
import { finishInterrupted } from "../library/journal.js";
import { LIBRARY, openLibrary } from "../library/stored.js";
import { findPlace, type InstallOptions, stateRootOf } from "../place.js";
import { SHARED_SETTINGS } from "../setup/games.js";
import { CHOICES } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";
import { type Recovery, recoverStored, type StoredFormat } from "../state/stored-file.js";
import { assertMayChange } from "../survey/guards.js";

/** The result of {@link recover}. */
export interface RecoverReport {
  schemaVersion: 1;
  /** Empty when every file could be read. */
  recovered: Recovery[];
  /** What became of an interrupted operation. */
  notes: Note[];
}

/**
 * Sets aside each state file that is unreadable or from a newer modmend, and goes back to the copy before it. Then it
 * finishes a library operation that was interrupted.
 */
export async function recover(options: InstallOptions = {}): Promise<RecoverReport> {
  // The game may be known only from this file, so it comes first.
  const stateFolder = stateRootOf(options);
  const shared = await withLock({ stateFolder, options }, async () => recoverIn(stateFolder, [SHARED_SETTINGS]));
  const place = findPlace(options);
  const moved = adoptMovedState(place);
  return withLock(place, async () => {
    const recovered = [...shared, ...recoverIn(place.stateFolder, [CHOICES, LIBRARY])];
    if (openLibrary(place).value.pending) assertMayChange(place);
    return { schemaVersion: 1, recovered, notes: [...(moved ? [moved] : []), ...finishInterrupted(place)] };
  });
}

function recoverIn(folder: string, formats: readonly StoredFormat<unknown>[]): Recovery[] {
  return formats.flatMap((format) => recoverStored(join(folder, format.name), format) ?? []);
}
