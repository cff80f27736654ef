import type { Kv3Object } from "@modmend/kv3";
import { compiledPath, type Resource } from "@modmend/resource";
import { defineFact } from "../fact.js";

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
