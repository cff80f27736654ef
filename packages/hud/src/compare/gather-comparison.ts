import type { Series } from "@modmend/history";
import type { Context } from "@modmend/rule";
import { gatherRebase } from "@modmend/rule/internal";
import { sectionOf } from "../layout/dialect.js";
import { includedPath, includedPaths } from "../layout/includes.js";
import { digestsOf, makeDictionary, restoreTree, wordsIn } from "../tree/outline.js";
import { type Part, valueIn } from "../tree/part.js";
import type { Comparison, ReadCopy } from "./comparison.js";
import { hudKind } from "./hud-kind.js";

/** Compares the fixed mods' copies of a path with today's. There is none to make for a file that is a mod's own. */
export async function gatherComparison(context: Context, path: string): Promise<Comparison | undefined> {
  const evidence = await gatherRebase(context, hudKind, path);
  if (!evidence) return undefined;
  const { game, copies } = evidence;
  const words = () => makeDictionary([...game.names, ...copies.flatMap(({ tree }) => wordsIn(tree))]);
  const tree = game.tree ?? restoreTree(game.fingerprint, words());
  return {
    ...evidence,
    game: { ...game, tree },
    copies: copies.map((copy) => ({ ...copy, ...brokenIncludes(context, copy, tree, game.past.series) })),
  };
}

function brokenIncludes(context: Context, copy: ReadCopy, game: Part, series?: Series) {
  const current = includedPaths(game);
  const isMissing = (path: string) => !current.includes(path) && context.exists(path).state === "absent";
  const versions = [...copy.baseline.bases, ...(series?.versions.map(({ fingerprint }) => fingerprint) ?? [])];
  const retiredIncludes = ["styles", "scripts"]
    .flatMap((tag) => sectionOf(copy.tree, tag))
    .flatMap((include) => {
      const path = includedPath(include);
      if (!path || !isMissing(path)) return [];
      const [digest] = digestsOf([valueIn(include, "src") ?? ""]);
      return versions.some(({ children }) => children.some((row) => row.get("src")?.digest === digest)) ? [path] : [];
    });
  const sheets = includedPaths(copy.tree, "styles").filter((path) => !retiredIncludes.includes(path));
  return { retiredIncludes, missingSheets: sheets.filter(isMissing) };
}
