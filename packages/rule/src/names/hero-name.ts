import { fileName } from "@modmend/binary/internal";
import { capitalised } from "@modmend/plan/internal";
import { compiledPath } from "@modmend/resource";
import type { Context } from "../context.js";
import type { Fact } from "../fact.js";
import { displayName, displayNamesFact, unlessDamaged } from "./display-names.js";
import { HEROES, heroModelsFact, PRIMARY_MODEL } from "./hero-models.js";

/** Spread them into the `facts` of a rule that uses {@link heroNameOf}. */
export const HERO_NAME_FACTS: readonly Fact[] = [heroModelsFact, displayNamesFact];

const HERO_FOLDER = /^models\/heroes[^/]*\/[^/]+\//;

/** Each model that a hero of today has or has had. Released heroes come first, since the others borrow their models. */
async function listHeroModels({ game, history }: Context) {
  const rows = (await unlessDamaged(game.fact(heroModelsFact, HEROES))) ?? [];
  if (rows.length === 0) return [];
  const { bindings } = await history.modelBindings();
  const former = (field: string) =>
    bindings.flatMap((it) => {
      const row = it.field === field ? rows.find(({ hero }) => hero === it.hero) : undefined;
      return row ? { ...row, model: compiledPath(it.model) } : [];
    });
  const all = [...rows, ...former(`${PRIMARY_MODEL}:released`), ...former(PRIMARY_MODEL)];
  return all.sort((a, b) => Number(b.released) - Number(a.released));
}

/**
 * What a player would call the figure that a model, skeleton or clip belongs to: `Celeste` for her model at today's path
 * or an old one, and for the animation in her folder. Another model among the heroes goes by its file, as in
 * `Grey talon owl`. It is for messages, and never selects a repair.
 */
export async function heroNameOf(context: Context, path: string): Promise<string | undefined> {
  const heroes = await context.shared(listHeroModels);
  const folder = HERO_FOLDER.exec(path)?.[0];
  const isModel = path.endsWith(".vmdl_c");
  const row = heroes.find(({ model }) => (isModel ? model === path : folder && model.startsWith(folder)));
  if (row) return displayName(context.game, "hero", row.hero);
  if (!folder || !isModel || heroes.length === 0) return undefined;
  const words = fileName(path).slice(0, -".vmdl_c".length).replaceAll("_", " ");
  return capitalised(words);
}
