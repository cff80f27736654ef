import { type FileSet, FormatError } from "@modmend/binary";
import { readTokenFile } from "@modmend/localization";
import { readHeroModels } from "@modmend/model/internal";
import type { CatalogHero } from "@modmend/plan/internal";
import { action, ModmendError } from "@modmend/plan/internal";
import { compiledPath, readResource } from "@modmend/resource";
import { nearestNames } from "@modmend/rule";

/** A row of the game's hero table that has a model. */
export type Hero = Pick<CatalogHero, "id" | "name" | "released" | "model" | "models">;

const HEROES = "scripts/heroes.vdata_c";
// The names moved from the first file to the second, and gained `:n`.
const NAME_FILES = ["citadel_gc", "citadel_gc_hero_names"].map((it) => `resource/localization/${it}/${it}_english.txt`);

/** The game's heroes, by id. A game without a hero table has none. */
export async function readHeroes(game: FileSet): Promise<Hero[]> {
  if (!game.has(HEROES)) return [];
  const table = readResource(await game.read(HEROES), { file: `the game > ${HEROES}` });
  const names = await readNames(game);
  const heroes = readHeroModels(table).map(({ hero, model, released }) => {
    const fields = table.kv3("DATA").object().object(hero).values();
    const named = fields.flatMap((it) =>
      it.kind === "string" && /\.vmdl$/i.test(it.value) ? compiledPath(it.value) : [],
    );
    const name = names.get(hero.toLowerCase()) ?? null;
    return { id: hero, name, released, model, models: [...new Set([model, ...named])] };
  });
  return heroes.sort((a, b) => (a.id < b.id ? -1 : 1));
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

async function readNames(game: FileSet): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const file of NAME_FILES.filter((path) => game.has(path))) {
    try {
      for (const { key, value } of readTokenFile(await game.read(file), { file }).tokens) {
        names.set(key.toLowerCase().replace(/:n$/, ""), value);
      }
    } catch (error) {
      // Heroes are found by id all the same.
      if (!(error instanceof FormatError)) throw error;
    }
  }
  return names;
}
