import { type ResourceContext, report, type Verdict } from "@modmend/rule";
import { HEROES } from "@modmend/rule/internal";
import { isBound } from "../bindings/sampling.js";
import { gameModelAt } from "./game-model.js";
import { heroTables } from "./heroes.js";
import { shippedModel } from "./shipped-model.js";

/**
 * Reports a model at a path of the author's own that a mod's table gives to one of the game's heroes, when it has no
 * bindings and that hero's model does. Nothing says that it is a copy of that model, so it is not repaired.
 */
export async function checkRedirectedHero(context: ResourceContext): Promise<Verdict | undefined> {
  const { path } = context;
  if (context.providers(HEROES).length === 0) return undefined;
  const tables = await heroTables(context);
  const users = new Set(tables?.effective.filter(({ model }) => model === path).map(({ hero }) => hero));
  for (const { hero, model } of tables?.game ?? []) {
    const current = users.has(hero) ? await gameModelAt(context, model) : undefined;
    if (current && isBound(current) && !isBound(await shippedModel(context, path))) {
      return { findings: [report("bindings-missing", { place: hero })] };
    }
  }
  return undefined;
}
