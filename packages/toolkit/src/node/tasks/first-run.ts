import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findPlace, type InstallOptions } from "../place.js";

/** Whether a player has yet to be introduced to modmend on this install. */
export interface FirstRun {
  schemaVersion: 1;
  firstRun: boolean;
  /** The game's folder. */
  game: string;
}

// It is empty: being there is all that it says.
const MARKER = "introduced";

/** Says whether this is the first run. `finish` records that the introduction has been seen. */
export async function firstRun(options: InstallOptions & { finish?: boolean | undefined } = {}): Promise<FirstRun> {
  const { stateFolder, install } = findPlace(options);
  const marker = join(stateFolder, MARKER);
  if (options.finish) {
    mkdirSync(stateFolder, { recursive: true });
    writeFileSync(marker, "");
  }
  return { schemaVersion: 1, firstRun: !existsSync(marker), game: install.root };
}
