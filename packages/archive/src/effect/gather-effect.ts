import { extensionOf, fileName, groupBy, remember } from "@modmend/binary/internal";
import { known, type ModContext, nearestNames } from "@modmend/rule";
import { displayName, mentionsOfModSounds } from "@modmend/rule/internal";
import { isAppearance, isLoadedByConvention, isUncompiled } from "../file-kinds.js";
import { type SizedFile, sortFiles } from "../mod-files.js";
import { firstFew } from "../wording.js";
import { describeHeroFolder, type Hero, type HeroFolder, heroFolderOf } from "./hero-folders.js";
import { findUnusedArt } from "./hero-use.js";
import { findLeftBehind } from "./left-behind.js";
import { findUnnamed } from "./unnamed-files.js";

/** A mod's file that the game never asks for. */
export interface DeadFile extends SizedFile {
  /**
   * `source`: not compiled. `unknown-path`: not in the game, and named by nothing. `unused`: in the game, and named by
   * nothing. `retired`: left behind by a hero.
   */
  readonly cause: "source" | "unknown-path" | "unused" | "retired";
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

/** Worked out once for each mod, whichever rule asks first. */
export function gatherEffect(context: ModContext): Promise<EffectEvidence | undefined> {
  const results = context.shared(resultsByMod);
  const result = results.get(context.mod.id) ?? findEffect(context);
  results.set(context.mod.id, result);
  return result;
}

const resultsByMod = () => new Map<string, Promise<EffectEvidence | undefined>>();

async function findEffect(context: ModContext): Promise<EffectEvidence | undefined> {
  const { content } = sortFiles(context);
  if (content.length === 0 && context.files.some(({ path }) => path.endsWith("_c"))) return undefined;
  const paths = content.map(({ path }) => path);
  const isCertain = (path: string) => context.earlier.carriesOver(path) || isLoadedByConvention(path);
  const asked = await askedForByGame(
    context,
    paths.filter((path) => !isCertain(path)),
  );
  const art = await judgeHeroArt(context, asked, paths.filter(isCertain));
  const mayLoad = new Set([...paths.filter(isCertain), ...asked.filter((path) => !art.retired.has(path))]);
  const others = paths.filter((path) => !mayLoad.has(path) && !art.retired.has(path));
  const unnamed = await findUnnamed(context, others, [...mayLoad]);

  const lacksKind = kindsMissingFromGame(context, unnamed);
  const unknown = unnamed.filter((path) => lacksKind.has(extensionOf(path)));
  const rest = unnamed.filter((path) => !lacksKind.has(extensionOf(path)));
  // A file that may load may also lead to the rest.
  const deadPaths = new Set([
    ...art.retired,
    ...(unknown.length > 0 ? await findUnnamed(context, rest, unknown) : rest),
  ]);
  const undecided = [
    ...art.doubtful.map((path) => ({ path, needs: `a look in the game, as no hero is seen to use ${path}` })),
    ...unnamed
      .filter((path) => !deadPaths.has(path))
      .map((path) => ({ path, needs: `a complete game (this one has no .${[...lacksKind][0]} files)` })),
  ];
  const unproved = new Set(undecided.map(({ path }) => path));
  const dead = content.filter(({ path }) => deadPaths.has(path));
  return {
    loaded: paths.filter((path) => !deadPaths.has(path) && !unproved.has(path)),
    dead: await describeDead(context, dead, art.retired),
    undecided,
  };
}

/** The game reaches a sound only through an event. It is taken to ask for any other file that it ships and still names. */
async function askedForByGame(context: ModContext, paths: readonly string[]): Promise<string[]> {
  const { game } = context;
  if (context.files.every(({ path }) => !path.endsWith("_c")))
    return paths.filter((path) => game.has(path).state === "present");
  const byEvents = paths.some(isSound) && known(game.hasKind("vsndevts_c"));
  const played = byEvents ? await context.shared(mentionsOfModSounds, context.mod.id) : undefined;
  const asked = paths.filter((path) => (played && isSound(path) ? played.has(path) : known(game.has(path))));
  const leftBehind = new Set(await findLeftBehind(context, asked));
  return asked.filter((path) => !leftBehind.has(path));
}

const isSound = (path: string) => path.endsWith(".vsnd_c");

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
function kindsMissingFromGame({ game }: ModContext, unnamed: readonly string[]): Set<string> {
  const kinds = new Set(unnamed.filter((path) => path.endsWith("_c")).map(extensionOf));
  const hasKind = (kind: string) =>
    known(game.hasKind(kind)) || (kind === "vsnd_c" && known(game.hasKind("vsndevts_c")));
  return new Set([...kinds].filter((kind) => !hasKind(kind)));
}

async function describeDead(context: ModContext, files: readonly SizedFile[], retired: ReadonlySet<string>) {
  const listed = new Set(firstFew(files.filter(({ path }) => !isUncompiled(path)))[0]);
  const dead: DeadFile[] = [];
  for (const file of files) {
    const { path, size } = file;
    const isShipped = listed.has(file) && context.game.has(path).state === "present";
    const cause = retired.has(path) ? "retired" : isUncompiled(path) ? "source" : isShipped ? "unused" : "unknown-path";
    const folder = isAppearance(path) ? heroFolderOf(path) : undefined;
    const hero = folder ? (await context.shared(describeHeroFolder, folder))?.heroes[0] : undefined;
    const heroName = hero && (await displayName(context.game, "hero", hero.row));
    const nearest = cause !== "retired" && listed.has(file) ? nearestGamePaths(context, path) : undefined;
    dead.push({ path, size, cause, hero, heroName, nearest });
  }
  return dead;
}

/**
 * The same path without the folders that it was packed under, else the same name elsewhere, else, for an author, a like
 * name beside it. These are hints: a name alone proves no move.
 */
function nearestGamePaths({ game, audience }: ModContext, path: string): string[] {
  const steps = path.split("/");
  const tails = steps.slice(1).map((_, index) => steps.slice(index + 1).join("/"));
  const unwrapped = tails.find((tail) => known(game.has(tail)));
  if (unwrapped) return [unwrapped];
  const name = fileName(path);
  const folder = path.slice(0, -name.length);
  const ofKind = known(game.paths(extensionOf(path))) ?? [];
  const moved = (byName(ofKind).get(name) ?? []).filter((it) => it !== path && it !== name).sort();
  if (moved.length > 0 || audience === "player") return moved.slice(0, 3);
  const neighbours = ofKind.filter((it) => it !== path && it.startsWith(folder)).map((it) => it.slice(folder.length));
  return nearestNames(name, neighbours).map((it) => folder + it);
}

const byName = /* @__PURE__ */ remember((paths: readonly string[]) => groupBy(paths, fileName));
