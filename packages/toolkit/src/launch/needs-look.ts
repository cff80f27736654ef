import type { Install } from "@modmend/overlay/launch/internal";
import { lastLook } from "@modmend/overlay/launch/internal";

/** Whether the end of a run leaves anything to read or record. It takes three `stat`s and loads nothing. */
export function needsLook(install: Install, exitCode: number): boolean {
  const look = lastLook(install);
  // From 128 on, the code is a signal's or an exception's.
  return !look || (exitCode === 0 ? !look.endedNormally : exitCode >= 128);
}
