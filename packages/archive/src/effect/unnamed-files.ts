import { fileName } from "@modmend/binary/internal";
import { type Context, known, type ModContext } from "@modmend/rule";
import { isMedia } from "../file-kinds.js";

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

/** Of a mod's files at paths that the game does not ship, those that no loaded file names, or could name. */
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
    if (!(await isNamedByAnotherMod(context, path)) && !(await isNamedBySoundEvents(context, path))) unnamed.push(path);
  }
  return unnamed;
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

/** A game event may name a sound that only the mod has. Only event files whose name occurs in the path are read. */
async function isNamedBySoundEvents(context: Context, path: string): Promise<boolean> {
  if (!path.endsWith(".vsnd_c")) return false;
  const words = new Set(path.split(/[/_.]/));
  for (const { file, word } of context.shared(soundEventFiles)) {
    if (words.has(word) && (await context.shared(soundsNamedBy, file)).has(path)) return true;
  }
  return false;
}

function soundEventFiles({ game }: Context): { file: string; word: string }[] {
  const files = known(game.paths("vsndevts_c")) ?? [];
  return files.map((file) => ({ file, word: fileName(file).replace(/\.vsndevts_c$/, "") }));
}

async function soundsNamedBy({ reach }: Context, file: string): Promise<ReadonlySet<string>> {
  const links = await reach.links(file);
  return new Set(links.state === "present" ? links.value : []);
}
