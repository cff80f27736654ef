import { folderOf, groupBy } from "@modmend/binary/internal";
import { areaOf, areasOf, capitalised } from "@modmend/plan/internal";
import { compiledPath } from "@modmend/resource";
import type { GameView } from "@modmend/rule/internal";
import { isCarriedByEveryMod } from "@modmend/rule/internal";
import { isClutter, isUncompiled } from "../file-kinds.js";
import { areaOfFolder, heroOfFolder } from "./describe-use.js";

/** The first that fits a path is its kind. A mod is of the first kind that it has, since the later ones serve the earlier. */
const KINDS = [
  ["skin", /^models\/heroes.*\.vmdl_c$/],
  ["interface", /^panorama\/.*\.v(?:xml|css|js|ts)_c$/],
  ["tables", /\.vdata_c$/],
  ["models", /\.vmdl_c$/],
  ["effects", /\.vpcf_c$/],
  ["animations", /\.vnm\w+_c$/],
  ["icons", /^panorama\/images\//],
  ["textures", /\.v(?:mat|tex)_c$/],
  ["sounds", /\.vsnd_c$/],
  ["sounds", /^sound/],
  ["text", /^resource\/.*\.txt$/],
] as const;

/** What sort of thing a mod changes. */
export type ModKind = (typeof KINDS)[number][0];

const HERO_SOUNDS = [
  [/^sounds\/abilities\//, "ability sounds"],
  [/^sounds\/weapons\//, "weapon sounds"],
  [/^sound\w*\/vo\//, "voice lines"],
] as const;

/** A name that says what a mod does, from its paths alone: `Haze: ability sounds`, `Turkish translation`. */
export async function describeMod(game: GameView, files: readonly string[]): Promise<string | undefined> {
  const content = contentOf(files);
  const [kind, pattern] = KINDS.find(([, it]) => content.some((path) => it.test(path))) ?? [];
  if (!kind || !pattern) return undefined;
  const paths = content.filter((path) => pattern.test(path));
  const areas = areasOf(paths.map((resource) => ({ resource })));
  if (kind === "interface") return named("Interface", areas);
  if (kind === "tables")
    return named("Game data", [...new Set(paths.map((path) => areaOf(path).split(" and ")[0] ?? ""))]);
  if (kind === "text")
    return areas[0] === "English text" ? "English text mod" : areas[0]?.replace(/text$/, "translation");

  const folders = foldersOf(paths);
  const heroes = await heroesOf(game, folders);
  const sounds = HERO_SOUNDS.find(([it]) => paths.every((path) => it.test(path)))?.[1];
  if (heroes.length > 0) return `${firstOf(heroes)}: ${sounds ?? kind}`;
  if (kind === "skin") return "Hero skin";
  if (sounds === "voice lines") return "Voice mod";
  // A prop has a folder of its own name, such as `models/props_gameplay/sinners_sacrifice_vault/`.
  const placeOf = (folder: string) =>
    kind === "icons"
      ? areaOf(folder)
      : (areaOfFolder(folder) ?? /^models\/\w+\/(\w+)\//.exec(folder)?.[1]?.replaceAll("_", " "));
  return named(capitalised(kind.slice(0, -1)), [...new Set(folders.flatMap((folder) => placeOf(folder) ?? []))]);
}

/** `Sound mod (hit markers)`. */
function named(kind: string, places: readonly string[]): string {
  return `${kind} mod${places.length > 0 ? ` (${firstOf(places.map((it) => it.replace(/^the /, "")))})` : ""}`;
}

/** The kinds of thing that a mod changes, the main one first, and the heroes whose files it replaces. */
export async function subjectsOfMod(
  game: GameView,
  files: readonly string[],
): Promise<{ kinds: ModKind[]; heroes: string[] }> {
  const content = contentOf(files);
  const found = new Set(content.map((path) => KINDS.find(([, pattern]) => pattern.test(path))?.[0]));
  const kinds = [...new Set(KINDS.map(([kind]) => kind))].filter((kind) => found.has(kind));
  return { kinds, heroes: await heroesOf(game, foldersOf(content)) };
}

function contentOf(files: readonly string[]): string[] {
  return files
    .filter((path) => !isClutter(path) && !isCarriedByEveryMod(path))
    .map((path) => (isUncompiled(path) ? compiledPath(path) : path));
}

/** Those with the most files come first. */
function foldersOf(paths: readonly string[]): string[] {
  // A hero's sound events are in a file, and not a folder, of the hero's name.
  const homeOf = (path: string) => folderOf(path.replace(/^(soundevents\/hero\/\w+)\..*/, "$1/"));
  return [...groupBy(paths, homeOf)].sort(([, a], [, b]) => b.length - a.length).map(([folder]) => folder);
}

async function heroesOf(game: GameView, folders: readonly string[]): Promise<string[]> {
  const heroes = new Set<string | undefined>();
  for (const folder of folders) heroes.add(await heroOfFolder({ game }, folder));
  return [...heroes].filter((hero) => hero !== undefined);
}

function firstOf(items: readonly string[]): string {
  return items.length > 2 ? `${items[0]} and more` : items.join(", ");
}
