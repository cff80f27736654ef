import { posix } from "node:path";
import { linkReplays, type ModArchive, mountAddons, unmountAddons, updateGameinfo } from "@modmend/game";
import { type Survey, surveyAgain } from "../survey/survey.js";
import { samePath } from "./paths.js";

/** Whether a mount is all that an archive lacks. */
export function awaitsMount({ notLoaded }: ModArchive): boolean {
  return notLoaded === "not-mounted" || notLoaded === "below-game";
}

export const folderOf = ({ path }: Pick<ModArchive, "path">): string => posix.dirname(path);

/** Mounts folders of `citadel` in the order given, and unmounts others. Tells whether `gameinfo.gi` changed. */
export function mountFolders({ place }: Survey, folders: readonly string[], instead: readonly string[] = []): boolean {
  const { install } = place;
  // The game downloads replays into its first folder, which this one is whenever there is no overlay.
  if (folders[0] !== undefined) linkReplays(install, folders[0]);
  return updateGameinfo(install, (bytes, options) =>
    mountAddons(unmountAddons(bytes, instead, options), folders, options),
  );
}

/** The active profile's folders that hold one of these archives and are not mounted above the game, in load order. */
export function unmountedFolders({ scan, profile }: Survey, archives: readonly ModArchive[]): string[] {
  const wanted = new Set(archives.filter(awaitsMount).map(folderOf));
  return scan.profiles.find(({ key }) => key === profile)?.folders.filter((folder) => wanted.has(folder)) ?? [];
}

/** Whether an archive lies where the active profile loads it, mounted or not. */
export function isInSlot(survey: Survey, file: ModArchive): boolean {
  return file.enabled || unmountedFolders(survey, [file]).length > 0;
}

/**
 * Mounts our own library again after a game update reset `gameinfo.gi`. A folder that also holds another manager's
 * mods is left alone, since that manager may have unmounted it for an unmodded launch.
 */
export async function restoreLibraryMount(survey: Survey): Promise<Survey> {
  const ours = survey.holdings.flatMap(({ archives }) =>
    archives.flatMap((it) => (it.state === "ours" && it.file) || []),
  );
  const theirs = survey.scan.mods.flatMap(({ manager, archives }) => (manager ? archives : []));
  const shared = unmountedFolders(survey, theirs);
  const folders = unmountedFolders(survey, ours).filter((folder) => !shared.includes(folder));
  if (folders.length === 0) return survey;
  mountFolders(survey, folders);
  const message =
    "gameinfo.gi had stopped mounting your mod library, as it does after some updates. It is mounted again.";
  return surveyAgain(survey, [{ code: "library-mounted", message }]);
}

/** Mounts the folders of the archives at these paths, which the player has just asked to load. */
export async function mountHolding(survey: Survey, paths: readonly string[]): Promise<Survey> {
  const archives = survey.scan.archives.filter(({ path }) => paths.some((it) => samePath(it, path)));
  const folders = unmountedFolders(survey, archives);
  return folders.length > 0 && mountFolders(survey, folders) ? surveyAgain(survey) : survey;
}
