import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@modmend/binary/node";
import type { Install } from "../../launch/install.js";
import { onlineSetting } from "../history/online-setting.js";

/** Whether a player has yet to be introduced to modmend on this install. */
export interface FirstRun {
  schemaVersion: 1;
  firstRun: boolean;
  /** Whether the online look-up has yet to be offered. Setting it either way ends that. */
  offerOnline: boolean;
  /** The game's folder. */
  game: string;
}

// It is empty: being there is all that it says.
const MARKER = "introduced";

/** Says whether this is the first run. `finish` records that the introduction has been seen. */
export function readFirstRun(install: Install, options: { finish?: boolean | undefined }): FirstRun {
  const { stateFolder, root } = install;
  const marker = join(stateFolder, MARKER);
  if (options.finish) writeAtomically(marker, "", { createFolder: true });
  return {
    schemaVersion: 1,
    firstRun: !existsSync(marker),
    offerOnline: onlineSetting(install) === undefined,
    game: root,
  };
}
