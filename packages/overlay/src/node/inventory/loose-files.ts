import { posix } from "node:path";
import type { FileSet } from "@modmend/binary";
import { GameError, openLayer } from "@modmend/game";
import { findPath } from "@modmend/game/internal";
import type { Note } from "@modmend/plan";
import { action } from "@modmend/plan/internal";
import type { Inventory } from "./inventory.js";

/** A mounted mod folder in which a mod was unpacked. The game loads such files, and no check or repair covers them. */
export interface LooseFolder {
  /** Relative to `citadel`. */
  readonly path: string;
  readonly files: FileSet;
  readonly example: string;
}

// A download that was unpacked under its own name is one folder too deep to load.
const GAME_FILE =
  /^((animgraphs|materials|models|panorama|particles|scripts|soundevents|sounds)\/.*_c|resource\/localization\/.*\.txt)$/;

/** In load order. It walks the mod folders, which is more than a launch or a cached check can afford. */
export async function findLooseFolders({ install, gameinfo, scan }: Inventory): Promise<LooseFolder[]> {
  const modFolders = scan.profiles.flatMap(({ folders }) => folders);
  const found: LooseFolder[] = [];
  for (const mount of gameinfo.mounts.slice(0, gameinfo.mounts.indexOf("citadel"))) {
    const path = modFolders.find((it) => posix.join("citadel", it).toLowerCase() === mount);
    try {
      const folder = path && findPath(install.citadel, path);
      if (!folder) continue;
      const files = await openLayer({ folder, archives: [] });
      const example = files.paths().find((file) => GAME_FILE.test(file));
      if (example) found.push({ path, files, example });
    } catch (error) {
      // The scan has already noted a folder that cannot be read.
      if (!(error instanceof GameError)) throw error;
    }
  }
  return found;
}

export const PACK_LOOSE_FILES = {
  nextStep: "Move the loose files into a folder elsewhere, and add that as a mod.",
  next: action("add"),
};

export async function looseFileNotes(inventory: Inventory): Promise<Note[]> {
  return (await findLooseFolders(inventory)).map(({ path, example }) => {
    const message = `${path} holds loose game files, such as ${example}. The game can load them, and they are neither checked nor repaired. ${PACK_LOOSE_FILES.nextStep}`;
    return { code: "loose-files", message, next: PACK_LOOSE_FILES.next };
  });
}
