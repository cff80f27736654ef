import { existsSync, readFileSync } from "node:fs";
import { type FileSet, normalizePath } from "@modmend/binary";
import type { ModelBinding } from "@modmend/history";
import { findDestination } from "@modmend/model";
import { compiledPath, type Resource, readResource } from "@modmend/resource";
import { findHero, type Hero, readHeroes } from "../../catalog/heroes.js";
import { ModmendError } from "../../modmend-error.js";
import { openHistory } from "../analysis/surroundings.js";
import type { Place } from "../place.js";
import { gameFilesOf } from "../validate/open-game.js";

/** The model that another is judged against. */
export interface RigReference {
  /** Its game path, or the file that was given. */
  model: string;
  /** `path`: the game's model at the same path. `relocation`: today's model of the hero that once used that path. */
  foundBy: "path" | "relocation" | "against";
  /** The id of the hero that plays as it. */
  hero: string | null;
}

/** What a game knows of its heroes' models. */
export interface RigGame {
  readonly files: FileSet;
  readonly build: string | undefined;
  readonly heroes: readonly Hero[];
  readonly observed: readonly ModelBinding[];
}

export async function openRigGame(place: Place): Promise<RigGame> {
  const { files, build } = await gameFilesOf(place.install);
  const { bindings } = await openHistory(place, []).modelBindings();
  return { files, build, heroes: await readHeroes(files), observed: bindings };
}

/** The game's model that a mod's model at a path stands in for. */
export function replacedBy(path: string, game: RigGame): RigReference | undefined {
  const rows = game.heroes.map(({ id, model, released }) => ({ hero: id, model, released }));
  const moved = findDestination(path, { observed: game.observed, game: rows });
  if (moved && !moved.refused && game.files.has(moved.target)) return inGame(moved.target, "relocation", game);
  return game.files.has(path) ? inGame(path, "path", game) : undefined;
}

/** Reads `--against`: a file, or else a game path or a hero. */
export async function openAgainst(against: string, game: RigGame | undefined) {
  if (existsSync(against)) {
    const reference: RigReference = { model: against, foundBy: "against", hero: null };
    return { reference, resource: readResource(readFileSync(against), { file: against }) };
  }
  const paths = [compiledPath(normalizePath(against)), findHero(game?.heroes ?? [], against)?.model];
  const path = paths.find((it) => it && game?.files.has(it));
  if (game && path) return openReference(inGame(path, "against", game), game);
  const elsewhere = game ? "and the game has no such model or hero" : "and there is no game to look in";
  throw new ModmendError("not-found", `${against} is not a file, ${elsewhere}. Check --against.`);
}

export async function openReference(
  reference: RigReference,
  { files }: RigGame,
): Promise<{ reference: RigReference; resource: Resource }> {
  const file = `the game > ${reference.model}`;
  return { reference, resource: readResource(await files.read(reference.model), { file }) };
}

function inGame(model: string, foundBy: RigReference["foundBy"], { heroes }: RigGame): RigReference {
  const users = heroes.filter((hero) => hero.model === model);
  return { model, foundBy, hero: (users.find(({ released }) => released) ?? users[0])?.id ?? null };
}
