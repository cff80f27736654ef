import { fromBase85, toBase85 } from "../codec/base85.js";
import { damaged, encodeTrees, openTrees } from "../codec/stored-trees.js";
import { createSeries, type EngineEnums, type ModelBinding, type Series } from "../history.js";
import { parseSpan, printSpan, type Span } from "../span.js";

/** A dynamic import with a literal path, which bundlers can follow and split. */
type Loader<T> = () => Promise<{ default: T }>;

/** The table of contents of the shipped history. */
export interface Bundle {
  /** The newest build that it knows. */
  latest: string;
  /** For each resource, the spans of its versions with spaces between them, and the module that has its fingerprints. */
  series: Readonly<Record<string, readonly [spans: string, load: Loader<Readonly<Record<string, string>>>]>>;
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

/** A span that reaches the newest build is left open, so that a new build changes only the resources that it changed. */
export function encodeBundledSeries({ versions }: Series, latest: string): [spans: string, text: string] {
  const spans = versions.map((it) =>
    (it.through ?? it.build) === latest ? `${printSpan({ ...it, through: undefined })}-` : printSpan(it),
  );
  const trees = versions.map((version) => version.fingerprint);
  return [spans.join(" "), toBase85(encodeTrees({ trees, notes: null }, "small"))];
}

export function decodeBundledSpans(spans: string, latest: string): Span[] {
  return spans.split(" ").map((span) => parseSpan(span.endsWith("-") ? span + latest : span));
}

export function decodeBundledSeries(spans: readonly Span[], text: string, file: string): Series {
  const trees = openTrees(fromBase85(text), file).trees();
  return createSeries(
    spans.map((span, index) => {
      const fingerprint = trees[index];
      if (!fingerprint) throw damaged(file, "its builds and versions do not pair up");
      return { ...span, fingerprint };
    }),
  );
}
