import { join } from "node:path";
import { listArchives } from "../disk/archive-files.js";
import { isFolder, listFolder } from "../disk/read.js";
import type { GameInstall } from "../install.js";
import type { Machine } from "../machine/machine.js";
import { steamAccountOf } from "../steam/accounts.js";
import { readSteamAppState } from "../steam/app-state.js";

/** A `citadel_<language>` folder that holds a mod. */
export interface LanguageFolder {
  folder: string;
  /** Whether the game runs in that language, or may. */
  loads: boolean;
  /** Tells the game's own archive, which is the first one in a real language's folder, from a mod. */
  isMod(file: string): boolean;
}

const STEAM_LANGUAGE =
  /^(arabic|brazilian|bulgarian|czech|danish|dutch|english|finnish|french|german|greek|hungarian|indonesian|italian|japanese|koreana|latam|norwegian|polish|portuguese|romanian|russian|schinese|spanish|swedish|tchinese|thai|turkish|ukrainian|vietnamese)$/;

/** Steam's records are read only when there is such a folder. `launchOptions` stands in for those that Steam has. */
export function languageFolders(install: GameInstall, machine: Machine, launchOptions?: string): LanguageFolder[] {
  const found = listFolder(install.game).flatMap((entry) => {
    const name = /^citadel_(?!lv$)(\w+)$/i.exec(entry.name)?.[1]?.toLowerCase();
    if (name === undefined || !isFolder(install.game, entry)) return [];
    const folder = join(install.game, entry.name);
    const isReal = STEAM_LANGUAGE.test(name);
    const isMod = (file: string) => !isReal || /pak(?!01)\d\d_dir\.vpk$/i.test(file);
    return listArchives(folder).some(({ file }) => isMod(file)) ? { folder, name, isReal, isMod } : [];
  });
  if (found.length === 0) return [];
  const line = launchOptions ?? steamAccountOf(install, machine)?.launchOptions ?? "";
  const language =
    /(?:^|\s)-language\s+"?(\w+)/i.exec(line)?.[1]?.toLowerCase() ?? readSteamAppState(install)?.language;
  return found
    .filter(({ name, isReal }) => isReal || name === language)
    .map(({ folder, name, isMod }) => ({ folder, isMod, loads: language === undefined || name === language }));
}
