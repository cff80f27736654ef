import type { Resource } from "@modmend/resource";
import { readStyle } from "@modmend/resource/panorama";
import type { Context, Evidence, ResourceContext } from "@modmend/rule";
import type { ContentFile } from "@modmend/rule/internal";
import { isLeftToOverlay } from "@modmend/rule/internal";
import { readable } from "../compare/bundled-copy.js";
import { type Comparison, isUncertain } from "../compare/comparison.js";
import { gatherComparison } from "../compare/gather-comparison.js";
import { readSheet } from "../compare/panorama-file.js";
import { importsIn } from "../style/imports.js";
import type { SheetText } from "../style/sheet-set.js";
import { includedPaths } from "./includes.js";

/** Far more sheets than any layout loads. */
const MAX_SHEETS = 500;

/** A stylesheet that a layout loads. */
export interface LoadedSheet extends SheetText {
  /** The winning compiled file. */
  readonly resource: Resource | undefined;
}

/** A layout, with the stylesheets that a repair of it may touch. */
export interface LayoutEvidence {
  /** The mods' copies beside today's. */
  readonly comparison: Comparison;
  /** The output of an earlier rule, if there is one. */
  readonly repaired: Resource | undefined;
  /** The sheets that any version of the layout loads, by game path. Needed only when it is to be repaired. */
  readonly sheets: ReadonlyMap<string, LoadedSheet>;
  /** For a player, the ids of the mods whose other files show that their authors never saw today's game. */
  readonly outdated?: readonly string[];
}

export async function gatherLayout(
  context: ResourceContext,
  needsSheets: (comparison: Comparison) => boolean,
): Promise<LayoutEvidence | undefined> {
  const comparison = await context.shared(gatherComparison, context.path);
  if (!comparison || isLeftToOverlay(comparison, isUncertain(comparison))) return undefined;
  const repaired = context.file.source === "repair" ? await context.file.resource() : undefined;
  const layouts = comparison.game.resource && needsSheets(comparison) ? [comparison.game, ...comparison.copies] : [];
  const sheets = await gatherSheets(
    context,
    layouts.flatMap(({ tree }) => includedPaths(tree, "styles")),
  );
  const stale = context.earlier.baselines().filter(({ resource, reverts }) => reverts && resource !== context.path);
  return { comparison, repaired, sheets, outdated: context.audience === "player" ? stale.map(({ mod }) => mod) : [] };
}

async function gatherSheets(context: Context, roots: readonly string[]): Promise<Map<string, LoadedSheet>> {
  const read = (file: Evidence<ContentFile>) =>
    file.state === "present" ? readable(file.value, (resource) => ({ resource, css: readStyle(resource) })) : undefined;
  const sheets = new Map<string, LoadedSheet>();
  const paths = new Set(roots);
  for (const path of paths) {
    if (sheets.size >= MAX_SHEETS) break;
    const [game, winning] = [await read(context.game.file(path)), await read(context.effective(path))];
    if (!game && !winning) continue;
    const writable = !context.protectedBy(path);
    const parse = (side: string) => {
      const sheet = side === "game" ? game : winning;
      return sheet && readSheet(sheet.resource);
    };
    sheets.set(path, { game: game?.css, effective: winning?.css, resource: winning?.resource, writable, parse });
    for (const imported of [game, winning].flatMap((sheet) => importsIn(sheet?.css ?? ""))) paths.add(imported);
  }
  return sheets;
}
