import { FormatError } from "@modmend/binary";
import type { Kv3Object } from "@modmend/kv3";
import { compiledPath, type Resource } from "@modmend/resource";
import { type Context, defineFact, known } from "@modmend/rule";

export const HEROES = "scripts/heroes.vdata_c";
export const PRIMARY_MODEL = "m_strModelName";

/** The model that one row of the hero table plays as. */
export interface HeroModel {
  readonly hero: string;
  /** A compiled path. */
  readonly model: string;
  /** False for a disabled or unfinished hero, which often borrows another's model. */
  readonly released: boolean;
}

function isSet(row: Kv3Object, key: string): boolean {
  const flag = row.get(key);
  return flag !== undefined && "value" in flag && [true, 1, "true"].some((truth) => truth === flag.value);
}

/** Lists the rows of a compiled hero table that name a primary model. */
export function readHeroModels(table: Resource): HeroModel[] {
  return table
    .kv3("DATA")
    .object()
    .entries()
    .flatMap(([hero, row]) => {
      const model = row.kind === "object" ? row.get(PRIMARY_MODEL) : undefined;
      if (row.kind !== "object" || model?.kind !== "string" || model.value === "") return [];
      return {
        hero,
        model: compiledPath(model.value),
        released: !isSet(row, "m_bDisabled") && !isSet(row, "m_bInDevelopment"),
      };
    });
}

export const heroModelsFact = /* @__PURE__ */ defineFact<readonly HeroModel[]>({
  id: "hero-models-1",
  appliesTo: (path) => path === HEROES,
  extract: async (file) => readHeroModels(await file.resource()),
});

/** The game's hero models, and those of the table that will be loaded in its place. */
export interface HeroTables {
  readonly game: readonly HeroModel[];
  readonly effective: readonly HeroModel[];
}

async function loadHeroTables(context: Context): Promise<HeroTables | undefined> {
  const game = known(await context.game.fact(heroModelsFact, HEROES));
  if (!game) return undefined;
  const table = context.effective(HEROES);
  if (table.state !== "present" || table.value.source === "game") return { game, effective: game };
  try {
    return { game, effective: readHeroModels(await table.value.resource()) };
  } catch (error) {
    // A table that cannot be read binds nothing, and is the table rules' to report.
    if (error instanceof FormatError) return { game, effective: game };
    throw error;
  }
}

/** `undefined` when the game has no hero table. */
export function heroTables(context: Context): Promise<HeroTables | undefined> {
  return context.shared(loadHeroTables);
}
