import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@modmend/binary/node";
import type { Note } from "@modmend/plan";
import { LAUNCH_FAILURE_FILE } from "./file-names.js";
import type { Install } from "./install.js";
import { peekText } from "./peek.js";

const fileOf = ({ stateFolder }: Install) => join(stateFolder, LAUNCH_FAILURE_FILE);

/** Why the last launch went ahead without repairs, if it did. Steam shows nobody what a launch prints. */
export function readLaunchFailure(install: Install): Note | undefined {
  const message = peekText(fileOf(install), "message");
  return message === undefined ? undefined : { code: "launch-failed", message };
}

/** Stores that for `status`, or with no note forgets it. */
export function writeLaunchFailure(install: Install, note?: Note): void {
  try {
    if (note) writeAtomically(fileOf(install), JSON.stringify(note), { createFolder: true });
    else if (existsSync(fileOf(install))) rmSync(fileOf(install));
  } catch {
    // Nothing may keep the game from starting.
  }
}
