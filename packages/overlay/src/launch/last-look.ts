import { join } from "node:path";
import { dumpFolder } from "@modmend/game/internal";
import type { Reads } from "./cache.js";
import { RUNS_FILE } from "./file-names.js";
import type { Install } from "./install.js";
import { statReads } from "./stats.js";

/** What the last look for a crash left: nothing unread, and nothing to tell. */
export interface LastLook {
  /** Whether the game is on record as having ended normally with the mods that it has now. */
  endedNormally: boolean;
}

/** The last look, if the game has written no dump and no log line since. */
export function lastLook(install: Install): LastLook | undefined {
  return install.cache.get("look", { ...lookReads(install), ...runsReads(install) });
}

/** Keeps a look. `before` was taken before it, so that it cannot vouch for a dump that was written meanwhile. */
export function rememberLook(install: Install, before: Reads, look: LastLook): void {
  install.cache.set("look", { ...before, ...runsReads(install) }, look);
}

export function lookReads(install: Install): Reads {
  return statReads(dumpFolder(install), join(install.citadel, "console.log"));
}

const runsReads = ({ stateFolder }: Install) => statReads(join(stateFolder, RUNS_FILE));
