import { fromBase85, toBase85 } from "../codec/base85.js";
import { damaged, encodeTrees, openTrees } from "../codec/stored-trees.js";
import { createSeries, type EngineEnums, type ModelBinding, type Series } from "../history.js";
import { parseSpan, printSpan } from "../span.js";

/** A dynamic import with a literal path, which bundlers can follow and split. */
type Loader<T> = () => Promise<{ default: T }>;

/** The table of contents of the shipped history. */
export interface Bundle {
  /** For each resource, its builds with spaces between them, and where its fingerprints are. Tiny ones share a module. */
  series: Readonly<Record<string, readonly [builds: string, load: Loader<readonly string[]>, index: number]>>;
  /** The enums, by build. */
  enums: Readonly<Record<string, Loader<string>>>;
  bindings: Loader<readonly ModelBinding[]>;
}

export function encodeBundledEnums(enums: EngineEnums["enums"]): string {
  return toBase85(encodeTrees({ trees: [], notes: enums }, "small"));
}

export function decodeBundledEnums(text: string): EngineEnums["enums"] {
  return openTrees(fromBase85(text), "the shipped enums").notes as EngineEnums["enums"];
}

export function encodeBundledSeries({ versions }: Series): [builds: string, text: string] {
  const trees = versions.map((version) => version.fingerprint);
  return [versions.map(printSpan).join(" "), toBase85(encodeTrees({ trees, notes: null }, "small"))];
}

export function decodeBundledSeries(builds: string, text: string, file: string): Series {
  const trees = openTrees(fromBase85(text), file).trees();
  return createSeries(
    builds.split(" ").map((span, index) => {
      const fingerprint = trees[index];
      if (!fingerprint) throw damaged(file, "its builds and versions do not pair up");
      return { ...parseSpan(span), fingerprint };
    }),
  );
}
