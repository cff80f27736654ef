import { type FileSet, normalizePath } from "@modmend/binary";
import { fileName } from "@modmend/binary/internal";
import { action, listed, ModmendError } from "@modmend/plan/internal";
import { compiledPath } from "@modmend/resource";
import { targetOf } from "@modmend/source/internal";
import { findHero, nearestHint, readHeroes, unknownHero } from "./heroes.js";

/** What to take from the game. */
export interface Selection {
  /** Game paths of files or folders, or the end of one file's, such as `hud.xml`. A hero's id or name is understood too. */
  paths?: readonly string[] | undefined;
  /** Ids or names of heroes, each standing for its models. */
  heroes?: readonly string[] | undefined;
}

/** The game paths that a selection names. Anything in it that names nothing is an error. */
export async function selectRoots(game: FileSet, { paths = [], heroes = [] }: Selection): Promise<string[]> {
  if (paths.length + heroes.length === 0) throw new ModmendError("usage", "Name a path or a hero to extract.");
  const found = paths.map((query) => ({ query, files: filesAt(game, query) }));
  const known = heroes.length > 0 || found.some(({ files }) => files.length === 0) ? await readHeroes(game) : [];
  const modelsOf = (query: string, failure: () => Error) => {
    const hero = findHero(known, query);
    if (!hero) throw failure();
    return hero.models;
  };
  const roots = [
    ...found.flatMap(({ query, files }) =>
      files.length > 0 ? files : modelsOf(query, () => unknownPath(game, query)),
    ),
    ...heroes.flatMap((query) => modelsOf(query, () => unknownHero(known, query))),
  ];
  return [...new Set(roots)].sort();
}

function filesAt(game: FileSet, query: string): string[] {
  const path = normalizePath(query).replace(/^\.\/|\/$/g, "");
  const spellings = [path, compiledPath(path), targetOf(path)];
  const file = spellings.find((it) => game.has(it));
  if (file) return [file];
  const inFolder = game.paths().filter((it) => it.startsWith(`${path}/`));
  if (inFolder.length > 0) return inFolder;
  const named = game.paths().filter((it) => spellings.some((end) => it.endsWith(`/${end}`)));
  if (named.length <= 1) return named;
  const message = `The game has ${named.length} files named "${query}": ${listed(named.sort(), { most: 8 })}. Give one's whole path.`;
  throw new ModmendError("ambiguous-path", message);
}

function unknownPath(game: FileSet, query: string): ModmendError {
  const path = compiledPath(normalizePath(query));
  const folder = path.slice(0, -fileName(path).length);
  const nearby = game.paths().filter((it) => it === folder + fileName(it) || fileName(it) === fileName(path));
  const message = `The game has no file, folder or hero "${query}".${nearestHint(path, nearby)} Search the catalog.`;
  return new ModmendError("unknown-path", message, { next: action("catalog") });
}
