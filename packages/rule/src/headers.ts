import { FormatError } from "@modmend/binary";
import type { ResourceHead } from "@modmend/resource";
import type { Context } from "./context.js";
import type { Fact } from "./fact.js";
import { unlessDamaged } from "./names/display-names.js";

/** Reads the header of each of a mod's sounds or textures, one at a time. Of a path that it has twice, the first. */
export async function* readHeaders<T>(
  context: Context,
  mod: string,
  extension: string,
  read: (head: ResourceHead) => T,
): AsyncGenerator<{ path: string; size: number; header: T | FormatError }> {
  for (const path of context.modPaths(extension)) {
    const file = context.providers(path).find((it) => it.mod.id === mod);
    if (file) yield { path, size: file.size, header: await file.head().then(read).catch(asValue) };
  }
}

/** A summary of a game file that a verdict can do without. `undefined` when it is absent, unknown or unreadable. */
export function gameFactIfReadable<T>(
  { game }: Pick<Context, "game">,
  fact: Fact<T>,
  path: string,
): Promise<T | undefined> {
  return unlessDamaged(game.fact(fact, path));
}

function asValue(error: unknown): FormatError {
  if (error instanceof FormatError) return error;
  throw error;
}
