import { extensionOf, folderOf } from "@modmend/binary/internal";
import type { Context } from "./context.js";
import { nearestNames } from "./nearest-names.js";

const HINTS = 3;

/**
 * Existing files that a missing one may have meant: the same name in another folder, then close names in its own.
 * Only authors get any, so that a player's cached result does not depend on the game's whole listing.
 */
export function nearestPaths(context: Pick<Context, "audience" | "game" | "modPaths">, missing: string): string[] {
  if (context.audience !== "author") return [];
  const extension = extensionOf(missing);
  const inGame = context.game.paths(extension);
  const paths = [...context.modPaths(extension), ...(inGame.state === "present" ? inGame.value : [])];
  const folder = folderOf(missing);
  const name = missing.slice(folder.length);
  const stem = (path: string) => path.slice(folder.length, -extension.length - 1);
  const moved = paths.filter((path) => path.endsWith(`/${name}`));
  const neighbours = paths.filter((path) => path.startsWith(folder) && !path.includes("/", folder.length));
  const close = nearestNames(stem(missing), neighbours.map(stem)).map((it) => `${folder}${it}.${extension}`);
  return [...new Set([...moved, ...close])].slice(0, HINTS);
}
