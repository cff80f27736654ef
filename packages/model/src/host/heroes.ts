import { FormatError } from "@modmend/binary";
import { type Context, known } from "@modmend/rule";
import { HEROES, type HeroModel, heroModelsFact, readHeroModels } from "@modmend/rule/internal";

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
