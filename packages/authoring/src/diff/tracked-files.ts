import { type FileSet, FormatError } from "@modmend/binary";
import type { MergeableKind, Rule } from "@modmend/rule";

/** The kind of a game path, if some rules merge it. */
export function kindOf(rules: readonly Rule[], path: string): MergeableKind | undefined {
  return rules.find(({ kind }) => kind?.resourceOf(path) === path)?.kind;
}

/** The name that a file of a kind has as source: `hud.vxml_c` is `hud.xml`, and `heroes.vdata_c` is `heroes.vdata`. */
export function sourceName(kind: MergeableKind, path: string): string {
  return kind.source?.pathOf(path) ?? path;
}

/** The game's files that a mod has only as text under the same name without `_c`, compiled, by their game paths. */
export async function compileSources(rules: readonly Rule[], mod: FileSet, game: FileSet) {
  const compiled: Record<string, Uint8Array> = {};
  for (const text of mod.paths()) {
    const path = `${text}_c`;
    const source = game.has(path) && !mod.has(path) ? kindOf(rules, path)?.source : undefined;
    try {
      if (source?.pathOf(path) === text) compiled[path] = source.compile(await mod.read(text), text);
    } catch (error) {
      // `archive/uncompiled` reports the source that is left.
      if (!(error instanceof FormatError)) throw error;
    }
  }
  return compiled;
}
