import type { Context } from "@modmend/rule";
import { findDestination, formerUsers } from "../relocation/destination.js";
import { heroTables } from "./heroes.js";

async function lookUpComparedPath(context: Context, path: string): Promise<string> {
  if (context.game.has(path).state === "unknown") return path;
  const { bindings: observed } = await context.history.modelBindings();
  const movers = formerUsers(path, observed);
  const tables = movers.size > 0 ? await heroTables(context) : undefined;
  if (!tables?.effective.some(({ hero, model }) => model === path && movers.has(hero))) return path;
  const destination = findDestination(path, { observed, game: tables.game });
  return destination && !destination.refused ? destination.target : path;
}

/**
 * The path of the game's model that a mod's is compared with: its own, unless a mod's hero table keeps a hero at a path
 * that the game has left. That model is still played, so it needs what the hero's current one has.
 */
export function comparedPath(context: Context, path: string): Promise<string> {
  return context.shared(lookUpComparedPath, path);
}
