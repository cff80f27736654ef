import { extensionOf, fileName, groupBy } from "@modmend/binary/internal";
import { known, type ModContext, nearestNames } from "@modmend/rule";
import { displayName } from "@modmend/rule/internal";
import { isAppearance, isLoadedByConvention, isMedia, isUncompiled } from "../file-kinds.js";
import { type SizedFile, sortFiles } from "../mod-files.js";
import { firstFew } from "../wording.js";
import { describeHeroFolder, type Hero, type HeroFolder, heroFolderOf } from "./hero-folders.js";
import { findUnusedArt } from "./hero-use.js";
import { findUnnamed } from "./unnamed-files.js";

/** Each look-up behind a player's result is repeated after every patch, so only a sample of a large mod's media is used. */
const MAX_MEDIA_FOR_PLAYERS = 200;

/** A mod's file that the game never asks for. */
export interface DeadFile extends SizedFile {
  /** `source`: not compiled. `unknown-path`: not in the game, and named by nothing. `retired`: left behind by a hero. */
  readonly cause: "source" | "unknown-path" | "retired";
  /** The hero whose art it was meant to be. */
  readonly hero?: Hero | undefined;
  /** What the game calls that hero. */
  readonly heroName?: string | undefined;
  /** Paths of the game that may have been meant. */
  readonly nearest?: readonly string[] | undefined;
}

/** Which of a mod's files the game loads. Notes, compiler leftovers and clutter are in none of the lists. */
export interface EffectEvidence {
  /** The paths that load, or may. */
  readonly loaded: readonly string[];
  /** The files that are proved not to. */
  readonly dead: readonly DeadFile[];
  /** The paths that nothing is seen to load, each with the evidence that a proof would need. */
  readonly undecided: readonly { readonly path: string; readonly needs: string }[];
}

export async function gatherEffect(context: ModContext): Promise<EffectEvidence | undefined> {
  const { content } = sortFiles(context);
  if (content.length === 0 && context.files.some(({ path }) => path.endsWith("_c"))) return undefined;
  const onlySources = content.every(({ path }) => isUncompiled(path));
  const inGame = (path: string) =>
    onlySources ? context.game.has(path).state === "present" : Boolean(known(context.game.has(path)));
  const isCertain = (path: string) => context.earlier.carriesOver(path) || isLoadedByConvention(path);
  const everyPath = content.map(({ path }) => path);
  const paths = context.audience === "player" ? sampleMedia(everyPath, inGame) : everyPath;

  const shipped = paths.filter((path) => !isCertain(path) && inGame(path));
  const art = await judgeHeroArt(context, shipped, paths.filter(isCertain));
  const mayLoad = new Set([...paths.filter(isCertain), ...shipped.filter((path) => !art.retired.has(path))]);
  const notShipped = paths.filter((path) => !mayLoad.has(path) && !art.retired.has(path));
  const unnamed = await findUnnamed(context, notShipped, [...mayLoad]);

  const lacksKind = kindsMissingFromGame(context, unnamed, shipped);
  const undecided = [
    ...art.doubtful.map((path) => ({ path, needs: `a look in the game, as no hero is seen to use ${path}` })),
    ...unnamed
      .filter((path) => lacksKind.has(extensionOf(path)))
      .map((path) => ({ path, needs: `a complete game (this one has no .${extensionOf(path)} files)` })),
  ];
  const deadPaths = new Set([...art.retired, ...unnamed.filter((path) => !lacksKind.has(extensionOf(path)))]);
  const unproved = new Set(undecided.map(({ path }) => path));
  const dead = content.filter(({ path }) => deadPaths.has(path));
  return {
    loaded: paths.filter((path) => !deadPaths.has(path) && !unproved.has(path)),
    dead: await describeDead(context, dead, art.retired),
    undecided,
  };
}

/** Where a mod has many files of a kind, one that the game has stands for them all. */
function sampleMedia(paths: readonly string[], inGame: (path: string) => boolean): readonly string[] {
  const isBulk = (path: string) => isMedia(path) && !heroFolderOf(path);
  const bulk = paths.filter(isBulk);
  if (bulk.length <= MAX_MEDIA_FOR_PLAYERS) return paths;
  const samples = [...groupBy(bulk, extensionOf).values()].flatMap((ofKind) => ofKind.find(inGame) ?? ofKind);
  return [...paths.filter((path) => !isBulk(path)), ...samples];
}

async function judgeHeroArt(context: ModContext, shipped: readonly string[], certain: readonly string[]) {
  const folderOf = (path: string) => (isAppearance(path) ? heroFolderOf(path) : undefined);
  const loaded = [...certain, ...shipped.filter((path) => !folderOf(path))];
  const thorough = context.audience === "author";
  const retired = new Set<string>();
  const doubtful: string[] = [];
  for (const name of new Set(shipped.flatMap((path) => folderOf(path) ?? []))) {
    const folder = await context.shared(describeHeroFolder, name);
    const paths = shipped.filter((path) => folderOf(path) === name);
    if (!folder || (!folder.abandoned && replacesAModel(folder, paths))) continue;
    const unused = await findUnusedArt(context, { folder, paths, loaded, thorough });
    for (const path of unused.retired) retired.add(path);
    doubtful.push(...unused.doubtful);
  }
  return { retired, doubtful };
}

function replacesAModel({ heroes }: HeroFolder, paths: readonly string[]): boolean {
  return heroes.some(({ model }) => paths.includes(model));
}

/** A game with no file of a kind is a partial copy, so that a path's absence from it proves nothing. */
function kindsMissingFromGame(
  context: ModContext,
  unnamed: readonly string[],
  shipped: readonly string[],
): Set<string> {
  const seen = new Set(shipped.map(extensionOf));
  const kinds = new Set(unnamed.filter((path) => path.endsWith("_c")).map(extensionOf));
  return new Set([...kinds].filter((kind) => !seen.has(kind) && !known(context.game.hasKind(kind))));
}

async function describeDead(context: ModContext, files: readonly SizedFile[], retired: ReadonlySet<string>) {
  const hinted = new Set(context.audience === "author" ? firstFew(files)[0] : []);
  const dead: DeadFile[] = [];
  for (const file of files) {
    const { path, size } = file;
    const cause = retired.has(path) ? "retired" : isUncompiled(path) ? "source" : "unknown-path";
    const name = isAppearance(path) ? heroFolderOf(path) : undefined;
    const hero = name ? (await context.shared(describeHeroFolder, name))?.heroes[0] : undefined;
    const nearest = cause === "unknown-path" && hinted.has(file) ? nearestGamePaths(context, path) : undefined;
    const heroName = hero && (await displayName(context.game, "hero", hero.row));
    dead.push({ path, size, cause, hero, heroName, nearest });
  }
  return dead;
}

/** The same path without the folders that it was packed under, else the same name elsewhere, else a like name beside it. */
function nearestGamePaths({ game }: ModContext, path: string): string[] {
  const steps = path.split("/");
  const unwrapped = steps.map((_, index) => steps.slice(index).join("/")).find((tail) => known(game.has(tail)));
  if (unwrapped) return [unwrapped];
  const name = fileName(path);
  const folder = path.slice(0, -name.length);
  const ofKind = known(game.paths(extensionOf(path))) ?? [];
  const moved = ofKind.filter((it) => it.endsWith(`/${name}`)).sort();
  if (moved.length > 0) return moved.slice(0, 3);
  const neighbours = ofKind.filter((it) => it.startsWith(folder)).map((it) => it.slice(folder.length));
  return nearestNames(name, neighbours).map((it) => folder + it);
}
