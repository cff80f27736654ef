import { posix } from "node:path";
import type { FileSet } from "@modmend/binary";
import { findPath, GameError, openLayer } from "@modmend/game";
import type { Note } from "@modmend/plan";
import type { Survey } from "./survey.js";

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
export async function findLooseFolders({ place, gameinfo, scan }: Survey): Promise<LooseFolder[]> {
  const modFolders = scan.profiles.flatMap(({ folders }) => folders);
  const found: LooseFolder[] = [];
  for (const mount of gameinfo.mounts.slice(0, gameinfo.mounts.indexOf("citadel"))) {
    const path = modFolders.find((it) => posix.join("citadel", it).toLowerCase() === mount);
    try {
      const folder = path && findPath(place.install.citadel, path);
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

export const PACK_LOOSE_FILES = 'Move the loose files into a folder elsewhere, and give that to "modmend mods add".';

export async function looseFileNotes(survey: Survey): Promise<Note[]> {
  return (await findLooseFolders(survey)).map(({ path, example }) => {
    const message = `${path} holds loose game files, such as ${example}. The game can load them, and they are neither checked nor repaired. ${PACK_LOOSE_FILES}`;
    return { code: "loose-files", message };
  });
}
