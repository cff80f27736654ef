import { withStyle } from "@modmend/resource/panorama";
import type { Output, Report } from "@modmend/rule";
import { report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { graftStyles } from "../style/graft-styles.js";
import { align } from "../tree/align.js";
import { idOf, type Part, subtree } from "../tree/part.js";
import { isPanel, layoutDialect } from "./dialect.js";
import type { LayoutEvidence } from "./gather-layout.js";

export const STYLES_MISSING: CodeDefinition = {
  message:
    "New panels may look wrong or cover the screen: {place} lacks today's rules for them, and cannot be changed.",
  remedy: "Fix the mod that supplies that sheet too, or turn it off.",
  symptom: "interface",
  impact: "symptom",
};

/** What gives today's look to the panels that `layout` has and the mod's `original` had not. */
export function bringStyles(
  { comparison, sheets }: LayoutEvidence,
  { layout, original, isDeleted }: { layout: Part; original: Part; isDeleted(part: Part): boolean },
): { includes: string[]; outputs: Output[]; findings: Report[] } {
  const game = comparison.game.tree;
  const [before, after] = [align(game, original, layoutDialect).forward, align(game, layout, layoutDialect).forward];
  const arrivals = subtree(game).filter((part) => {
    const old = before.get(part);
    const isNew = old ? old.tag !== part.tag || (idOf(part) !== undefined && !idOf(old)) : !isDeleted(part);
    return isPanel(part) && after.has(part) && isNew;
  });
  const graft = graftStyles({ layout, original, game, arrivals, sheets, isDeleted });
  const outputs = [...graft.sheets].flatMap(([path, css]) => {
    const resource = sheets.get(path)?.resource;
    return resource ? [{ path, content: withStyle(resource, css) }] : [];
  });
  const findings = graft.unreachable.map((place) => report("styles-missing", { place }));
  return { includes: graft.includes, outputs, findings };
}
