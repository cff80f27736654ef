import type { Context, ModContext } from "@modmend/rule";
import { isMedia } from "../file-kinds.js";
import { mentionsInTables } from "./left-behind.js";

/** For each kind of file, what it can lead to. Any other kind can lead to anything. */
const REACH_OF_KIND: readonly (readonly [RegExp, RegExp])[] = [
  [/\.vsndevts_c$/, /\.vsnd_c$/],
  [/\.vmat_c$/, /\.vtex_c$/],
  [/\.vcss_c$/, /^panorama\//],
];
/** These run, or name files, in ways that cannot be followed. */
const OPAQUE = /^maps\/|\.(?:cfg|lua|kv3)$/;
/** A script can put a name together, and the game's code does so for each row of the hero table. */
const BUILDS_INTERFACE_NAMES = /\.v[jt]s_c$|^scripts\/heroes\.vdata_c$/;

/** Of a mod's files that the game does not ask for by itself, those that no loaded file names, or could name. */
export async function findUnnamed(
  context: ModContext,
  candidates: readonly string[],
  loaded: readonly string[],
): Promise<string[]> {
  if (candidates.length === 0 || loaded.some((path) => OPAQUE.test(path))) return [];
  const { reached, unreadable } = await walkModFiles(context, loaded);
  const buildsNames = [...reached].some((path) => BUILDS_INTERFACE_NAMES.test(path));
  const mayBeNamed = (path: string) =>
    (buildsNames && /^panorama\/.*_c$/.test(path)) || unreadable.some((file) => canLeadTo(file, path));
  const unnamed: string[] = [];
  for (const path of candidates.filter((it) => !reached.has(it) && !mayBeNamed(it))) {
    if (!(await isNamedByAnotherMod(context, path))) unnamed.push(path);
  }
  // The game's tables name a few images that it does not ship.
  const inTables = await mentionsInTables(
    context,
    unnamed.filter((path) => path.startsWith("panorama/images/")),
  );
  return unnamed.filter((path) => !inTables.has(path));
}

function canLeadTo(file: string, path: string): boolean {
  return REACH_OF_KIND.find(([kind]) => kind.test(file))?.[1].test(path) ?? path.endsWith("_c");
}

function walkModFiles(context: Context, roots: readonly string[]) {
  return context.reach.walk(roots, (path) => context.providers(path).length > 0, { everyCopy: true });
}

/** An add-on to another mod replaces files that the game lacks, and that only that mod names. */
async function isNamedByAnotherMod(context: ModContext, path: string): Promise<boolean> {
  if (context.archives.every(({ mod }) => mod.id === context.mod.id)) return false;
  return (await context.shared(walkOtherMods, context.mod.id)).reached.has(path);
}

function walkOtherMods(context: Context, except: string) {
  const isRoot = (path: string) =>
    !isMedia(path) &&
    context.providers(path).some(({ mod }) => mod.id !== except) &&
    (context.earlier.carriesOver(path) || context.game.has(path).state === "present");
  return walkModFiles(context, context.modPaths().filter(isRoot));
}
