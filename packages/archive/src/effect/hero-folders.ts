import { compiledPath } from "@modmend/resource";
import { type Context, defineFact, known } from "@modmend/rule";
import { HEROES, PRIMARY_MODEL } from "@modmend/rule/internal";

/** A row of the game's hero table. */
export interface Hero {
  /** Its name, such as `hero_synth`. */
  readonly row: string;
  /** The compiled path of the model that it plays as. */
  readonly model: string;
}

/** A folder such as `models/heroes_wip/pocket/`, and the heroes whose art it holds or once held. */
export interface HeroFolder {
  readonly path: string;
  readonly heroes: readonly Hero[];
  /** True when no hero's model is in it any more. */
  readonly abandoned: boolean;
  /** The models in it that its heroes used before. */
  readonly formerModels: readonly string[];
}

export const heroesFact = /* @__PURE__ */ defineFact<readonly Hero[]>({
  id: "hero-rows-1",
  appliesTo: (path) => path === HEROES,
  async extract(file) {
    const rows = (await file.resource()).kv3("DATA").object().entries();
    return rows.flatMap(([row, fields]) => {
      const model = fields.kind === "object" ? fields.get(PRIMARY_MODEL) : undefined;
      return model?.kind === "string" && model.value !== "" ? { row, model: compiledPath(model.value) } : [];
    });
  },
});

export function heroFolderOf(path: string): string | undefined {
  return /^models\/heroes[^/]*\/[^/]+\//.exec(path)?.[0];
}

export async function heroesOf({ game }: Context): Promise<readonly Hero[]> {
  return known(await game.fact(heroesFact, HEROES)) ?? [];
}

/** The names that a hero goes by in paths: `synth` and `pocket`. */
export function namesOf({ row, model }: Hero): string[] {
  return [row.replace(/^hero_/, ""), folderName(heroFolderOf(model) ?? "")].filter(Boolean);
}

export function folderName(folder: string): string {
  return folder.split("/")[2]?.replace(/_v\d+$/, "") ?? "";
}

/** `undefined` for a folder that belongs to no hero of today. */
export async function describeHeroFolder(context: Context, path: string): Promise<HeroFolder | undefined> {
  const all = await heroesOf(context);
  const current = all.filter(({ model }) => model.startsWith(path));
  if (current.length > 0) return { path, heroes: current, abandoned: false, formerModels: [] };
  const { bindings } = await context.history.modelBindings();
  const former = bindings.filter(({ field, model }) => field === PRIMARY_MODEL && model.startsWith(path));
  const heroes = all.filter(
    (it) => former.some(({ hero }) => hero === it.row) || namesOf(it).includes(folderName(path)),
  );
  const formerModels = [...new Set(former.map(({ model }) => compiledPath(model)))];
  return heroes.length > 0 ? { path, heroes, abandoned: true, formerModels } : undefined;
}
