import type { FileSet } from "@modmend/binary";
import type { CatalogHero } from "@modmend/plan/internal";
import { action, ModmendError } from "@modmend/plan/internal";
import { compiledPath, readResource } from "@modmend/resource";
import { nearestNames } from "@modmend/rule";
import { displayName, gameViewOf, HEROES, readHeroModels } from "@modmend/rule/internal";

/** A row of the game's hero table that has a model. */
export type Hero = Pick<CatalogHero, "id" | "name" | "released" | "model" | "models">;

/** The game's heroes, by id. A game without a hero table has none. */
export async function readHeroes(game: FileSet): Promise<Hero[]> {
  if (!game.has(HEROES)) return [];
  const table = readResource(await game.read(HEROES), { file: `the game > ${HEROES}` });
  const view = gameViewOf(game);
  const heroes = readHeroModels(table).map(async ({ hero, model, released }) => {
    const fields = table.kv3("DATA").object().object(hero).values();
    const named = fields.flatMap((it) =>
      it.kind === "string" && /\.vmdl$/i.test(it.value) ? compiledPath(it.value) : [],
    );
    const name = (await displayName(view, "hero", hero)) ?? null;
    return { id: hero, name, released, model, models: [...new Set([model, ...named])] };
  });
  return (await Promise.all(heroes)).sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The hero with an id, with or without `hero_`, or with a name. Of namesakes, it is the released one. */
export function findHero(heroes: readonly Hero[], query: string): Hero | undefined {
  const wanted = query.toLowerCase();
  const named = heroes.filter(({ name }) => name?.toLowerCase() === wanted);
  const withId = (id: string) => heroes.find((hero) => hero.id.toLowerCase() === id);
  return withId(wanted) ?? named.find(({ released }) => released) ?? withId(`hero_${wanted}`) ?? named[0];
}

export function unknownHero(heroes: readonly Hero[], query: string): ModmendError {
  const names = heroes.flatMap(({ id, name }) => (name ? [name, id] : id));
  const message = `The game has no hero "${query}".${nearestHint(query, names)} Look through the catalog.`;
  return new ModmendError("unknown-hero", message, { next: action("catalog") });
}

export function nearestHint(query: string, names: readonly string[]): string {
  const nearest = nearestNames(query, names);
  return nearest.length > 0 ? ` Nearest: ${nearest.join(", ")}.` : "";
}
