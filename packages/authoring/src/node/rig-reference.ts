import { existsSync, readFileSync } from "node:fs";
import { type FileSet, normalizePath } from "@modmend/binary";
import { openGame } from "@modmend/game/internal";
import type { ModelBinding } from "@modmend/history/internal";
import { findDestination } from "@modmend/model";
import type { Install } from "@modmend/overlay/launch/internal";
import { openHistory } from "@modmend/overlay/node/internal";
import type { RigReference } from "@modmend/plan/internal";
import { ModmendError } from "@modmend/plan/internal";
import { compiledPath, type Resource, readResource } from "@modmend/resource";
import type { Hero } from "../catalog/heroes.js";
import { findHero, readHeroes } from "../catalog/heroes.js";

/** What a game knows of its heroes' models. */
export interface RigGame {
  readonly files: FileSet;
  readonly build: string | undefined;
  readonly heroes: readonly Hero[];
  readonly observed: readonly ModelBinding[];
}

export async function openRigGame(install: Install): Promise<RigGame> {
  const { files, build } = await openGame(install);
  const { bindings } = await openHistory(install, [], []).modelBindings();
  return { files, build, heroes: await readHeroes(files), observed: bindings };
}

/** The game's model that a mod's model at a path stands in for. */
export function replacedBy(path: string, game: RigGame): RigReference | undefined {
  const rows = game.heroes.map(({ id, model, released }) => ({ hero: id, model, released }));
  const moved = findDestination(path, { observed: game.observed, game: rows });
  if (moved && !moved.refused && game.files.has(moved.target)) return inGame(moved.target, "relocation", game);
  return game.files.has(path) ? inGame(path, "path", game) : undefined;
}

/** Reads the model to compare with: a file, or else a game path or a hero. */
export async function openAgainst(against: string, game: RigGame | undefined) {
  if (existsSync(against)) {
    const reference: RigReference = { model: against, foundBy: "against", hero: null };
    return { reference, resource: readResource(readFileSync(against), { file: against }) };
  }
  const paths = [compiledPath(normalizePath(against)), findHero(game?.heroes ?? [], against)?.model];
  const path = paths.find((it) => it && game?.files.has(it));
  if (game && path) return openReference(inGame(path, "against", game), game);
  const elsewhere = game ? "and the game has no such model or hero" : "and there is no game to look in";
  throw new ModmendError("not-found", `${against} is not a file, ${elsewhere}. Check the model to compare with.`);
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
