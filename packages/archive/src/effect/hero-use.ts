import { known, type ModContext } from "@modmend/rule";
import { isMedia } from "../file-kinds.js";
import { folderName, type HeroFolder, heroesOf, namesOf } from "./hero-folders.js";

/** The tables that name a hero's props, summons and effects. */
const TABLES = ["heroes", "abilities", "npc_units", "misc", "modifiers"];
const LEADS_TO_ART = /\.v(?:mdl|mesh|mat|pcf)_c$/;

/** Of the game's own paths in a hero's folder that a mod replaces, those that are not known to be in use. */
export interface UnusedArt {
  /** The hero has left them behind, and nothing else of the game is seen to use them. */
  readonly retired: readonly string[];
  /** No model or table names them, but the game's code or a map may. */
  readonly doubtful: readonly string[];
}

const ALL_USED: UnusedArt = { retired: [], doubtful: [] };

interface ArtSearch {
  readonly folder: HeroFolder;
  readonly paths: readonly string[];
  /** The mod's files that are known to load. */
  readonly loaded: readonly string[];
  /** Whether to go on once the hero is seen to use some of the mod. */
  readonly thorough: boolean;
}

/** The game keeps a reworked hero's old files, so that having a path does not show that it is loaded. */
export async function findUnusedArt(context: ModContext, search: ArtSearch): Promise<UnusedArt> {
  const { folder, paths, thorough } = search;
  const models = folder.heroes.map(({ model }) => model);
  const fromOthers = (path: string) => context.providers(path).some(({ mod }) => mod.id !== context.mod.id);
  // When another mod replaces the hero's model, this skin is only hidden by it, and is not out of date.
  const wouldShow = !folder.abandoned || folder.formerModels.some((model) => paths.includes(model));
  if (wouldShow && models.some(fromOthers)) return ALL_USED;
  const wanted = new Set(paths);
  const own = await context.reach.walk(
    [...models, ...folder.formerModels.filter(fromOthers)],
    (path) => wanted.has(path) || /\.v(?:mdl|mesh|mat)_c$/.test(path),
  );
  const unused = paths.filter((path) => !own.reached.has(path));
  const showsMod = [...own.reached].some((path) =>
    context.providers(path).some(({ mod }) => mod.id === context.mod.id),
  );
  if (unused.length === 0 || (showsMod && !(thorough && folder.abandoned))) return ALL_USED;
  if (!own.complete || models.some((model) => !own.reached.has(model))) {
    // With only a baseline file nothing says what the hero's model uses, and the rule is skipped.
    if (folder.abandoned) for (const model of models) known(context.game.file(model));
    return { retired: [], doubtful: folder.abandoned ? unused : [] };
  }

  const others = await walkOtherUsers(context, { ...search, paths: unused });
  const left = unused.filter((path) => !others.reached.has(path));
  if (!folder.abandoned || !others.complete) return { retired: [], doubtful: left };
  const wasHeroArt = await formerArt(context, folder);
  return { retired: left.filter(wasHeroArt), doubtful: left.filter((path) => !wasHeroArt(path)) };
}

/** Follows the mod's other files, every hero's model, and whatever the tables name after this hero. */
async function walkOtherUsers(context: ModContext, { folder, paths, loaded }: ArtSearch) {
  const names = [folderName(folder.path), ...folder.heroes.flatMap(namesOf)];
  const wanted = new Set(paths);
  // Other heroes' materials are hundreds of files, and matter only to a mod that has nothing but textures.
  const everyMaterial = folder.abandoned && paths.every(isMedia);
  const isRelated = (path: string) =>
    context.providers(path).length > 0 ||
    names.some((name) => path.includes(name)) ||
    (everyMaterial && /^models\/heroes.*\.vmat_c$/.test(path));
  const models = folder.abandoned ? (await heroesOf(context)).map(({ model }) => model) : [];
  const tables = TABLES.map((name) => `scripts/${name}.vdata_c`);
  const roots = [...loaded.filter((path) => !isMedia(path)), ...tables, ...models];
  return context.reach.walk(roots, (path) => wanted.has(path) || (LEADS_TO_ART.test(path) && isRelated(path)));
}

/** Where the old model is at hand, it tells the hero's own art from that of a prop which shares the folder. */
async function formerArt(context: ModContext, { path, formerModels }: HeroFolder): Promise<(file: string) => boolean> {
  const { reached, complete } = await context.reach.walk(formerModels, (link) => link.startsWith(path));
  return (file) => reached.size === 0 || !complete || reached.has(file);
}
