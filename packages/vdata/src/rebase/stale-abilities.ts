import { type Context, known } from "@modmend/rule";
import { tableOutline } from "../tables/outline.js";
import { namesAbilities } from "../tables/reference-fields.js";
import { ABILITIES } from "../tables/rows.js";

/**
 * Whether a mod's table at `path` is loaded beside its own unrepaired abilities, which lack rows that today's table
 * names. The two old tables suit each other, and bringing only one up to date would leave heroes without abilities.
 */
export async function needsAbilitiesRepaired(context: Context, path: string): Promise<boolean> {
  if (!namesAbilities(path) || !context.earlier.heldBack(ABILITIES)) return false;
  const [abilities] = context.providers(ABILITIES);
  if (!abilities || abilities.mod.id !== context.providers(path)[0]?.mod.id) return false;

  const named = known(await context.game.fact(tableOutline, path))?.references[ABILITIES] ?? [];
  const shipped = new Set(known(await context.game.fact(tableOutline, ABILITIES))?.rows);
  const loaded = (await abilities.resource()).kv3("DATA").object();
  return named.some((name) => shipped.has(name) && !loaded.has(name));
}
