import { join } from "node:path";
import { findPlace, type InstallOptions } from "../place.js";
import { CHOICES } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { type Recovery, recoverStored, type StoredFormat } from "../state/stored-file.js";

const FORMATS: readonly StoredFormat<unknown>[] = [CHOICES];

/** The result of {@link recover}. */
export interface RecoverReport {
  schemaVersion: 1;
  /** Empty when every file could be read. */
  recovered: Recovery[];
}

/** Sets aside each state file that is unreadable or from a newer modmend, and goes back to the copy before it. */
export async function recover(options: InstallOptions = {}): Promise<RecoverReport> {
  const place = findPlace(options);
  return withLock(place, async () => ({
    schemaVersion: 1,
    recovered: FORMATS.flatMap((format) => recoverStored(join(place.stateFolder, format.name), format) ?? []),
  }));
}
