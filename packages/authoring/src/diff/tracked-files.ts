import type { MergeableKind, Rule } from "@modmend/rule";

/** The kind of a game path, if some rules merge it. */
export function kindOf(rules: readonly Rule[], path: string): MergeableKind | undefined {
  return rules.find(({ kind }) => kind?.resourceOf(path) === path)?.kind;
}

/** The name that a file of a kind has as source: `hud.vxml_c` is `hud.xml`, and `heroes.vdata_c` is `heroes.vdata`. */
export function sourceName(kind: MergeableKind, path: string): string {
  return kind.source?.pathOf(path) ?? path;
}
