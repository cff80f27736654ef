import { listed } from "@modmend/plan/internal";
import { readLayout, readStyle } from "@modmend/resource/panorama";
import type { ResourceContext, Verdict } from "@modmend/rule";
import { defineRule, known, report } from "@modmend/rule";
import { nearestPaths } from "@modmend/rule/internal";
import { originalOf } from "../compare/bundled-copy.js";
import { linksFact, linksOf, outlineFact } from "../compare/facts.js";
import { gatherComparison } from "../compare/gather-comparison.js";
import { includedPaths } from "../layout/includes.js";
import { importsIn } from "../style/imports.js";
import { layoutMask } from "./mask.js";

/** Only the first few wrong paths of a file get suggestions, which cost a pass over the game's paths each. */
const MOST_SUGGESTIONS = 10;
/** A file that lacks more images than this has one finding for the rest: they are usually one missing pack. */
const MOST_SINGLE_IMAGES = 3;
const MOST_NAMED_IMAGES = 5;

/** A path that a layout or stylesheet names, and that neither the game nor any enabled mod has. */
export interface BrokenLink {
  /** How the file uses it. */
  readonly kind: "include" | "import" | "image";
  /** The game path. */
  readonly target: string;
  /** Existing paths that are spelt nearly the same. */
  readonly nearest: readonly string[];
}

/** What one layout, stylesheet or script refers to. */
export interface ReferenceEvidence {
  /** Its broken links, without those that the game's own file has too. */
  readonly broken: readonly BrokenLink[];
  /** False when the game never asks for the file. */
  readonly isLoaded: boolean;
  /** True when the game's own layout has taken its place. */
  readonly isMasked: boolean;
  /** True for a script at a path that the game has. */
  readonly replacesScript: boolean;
}

/** Reports includes, imports, scripts and images that no longer resolve. Scripts are never read, rewritten or run. */
export const hudReferences = defineRule({
  id: "hud/references",
  revision: 1,
  phase: "reports",
  summary: "Reports includes, imports, scripts and images that do not resolve, and scripts that replace the game's.",
  symptom: "interface",
  repairs: false,
  extensions: ["vxml_c", "vcss_c", "vjs_c", "vts_c"],
  facts: [linksFact, outlineFact],
  codes: {
    "include-missing": {
      message:
        "The layout includes {place}, which neither the game nor an enabled mod has. The game may exit when it loads the layout.",
      remedy: "Ship that file with the mod, or remove the include.",
      symptom: "crashRisk",
    },
    "masked-include-missing": {
      message:
        "The layout includes {place}, which neither the game nor an enabled mod has. The game's own layout is used instead.",
      remedy: "Ship that file with the mod, or remove the include.",
    },
    "import-missing": {
      message: "The sheet imports {place}, which neither the game nor an enabled mod has.",
      remedy: "Ship that sheet with the mod, or remove the import.",
    },
    "image-missing": {
      message: "It shows {place}, which neither the game nor an enabled mod has.",
      remedy: "Ship that image with the mod, or name one that the game has.",
      impact: "symptom",
    },
    "more-images-missing": {
      message: "It shows {count} more images that neither the game nor an enabled mod has: {paths}.",
      remedy: "Ship those images with the mod, or name ones that the game has.",
      impact: "symptom",
    },
    "script-replaced": {
      message: "This script replaces one of the game's, so it will hide the game's later changes to it.",
      remedy: "Put the code in a script of the mod's own, and include that from the layout.",
      severity: "info",
    },
  },
  gather: gatherReferences,
  judge: judgeHudReferences,
});

async function gatherReferences(context: ResourceContext): Promise<ReferenceEvidence | undefined> {
  const { path, game } = context;
  const isGames = known(game.has(path)) !== undefined;
  if (/\.v[jt]s_c$/.test(path))
    return isGames ? { broken: [], isLoaded: true, isMasked: false, replacesScript: true } : undefined;

  const isLayout = path.endsWith(".vxml_c");
  const comparison = isLayout ? await context.shared(gatherComparison, path) : undefined;
  // hud/missing-panel and hud/mask answer for a layout that cannot be read.
  if (comparison?.unreadable.some(({ mod }) => mod.id === context.owner.mod.id)) return undefined;
  const isMasked = isLayout && wasMasked(context);
  const resource = await (isMasked ? context.owner : context.file).resource();
  const loads = isLayout ? includedPaths(readLayout(resource)) : importsIn(readStyle(resource));
  const missing = linksOf(resource, path).filter((target) => !known(context.exists(target)));
  const counterpart = missing.length === 0 ? undefined : isGames ? path : await context.shared(originalOf, path);
  const vanilla = new Set(counterpart ? known(await game.fact(linksFact, counterpart)) : []);
  const broken = missing
    .filter((target) => !vanilla.has(target))
    .map((target, index): BrokenLink => {
      const kind = loads.includes(target) ? (isLayout ? "include" : "import") : "image";
      return { kind, target, nearest: index < MOST_SUGGESTIONS ? nearestPaths(context, target) : [] };
    });
  const isLoaded = broken.length === 0 || isGames || (await context.reach.isLoaded(path));
  return { broken, isLoaded, isMasked, replacesScript: false };
}

/** With only a game summary a mask writes no file, so only its finding shows that there is one. */
function wasMasked({ earlier, path }: ResourceContext): boolean {
  const masks = earlier.findings().filter(({ rule, code }) => rule === layoutMask.id && code === "masked");
  return masks.some(({ resource }) => resource === path) && !earlier.heldBack(path);
}

/** The judgement of {@link hudReferences}. */
export function judgeHudReferences({ broken, isLoaded, isMasked, replacesScript }: ReferenceEvidence): Verdict {
  const harmless = !isLoaded;
  const links = broken.filter(({ kind }) => !isMasked || kind === "include");
  const laterImages = links.filter(({ kind }) => kind === "image").slice(MOST_SINGLE_IMAGES);
  const folded = new Set(laterImages.length > 1 ? laterImages : []);
  const findings = links
    .filter((link) => !folded.has(link))
    .map(({ kind, target, nearest }) =>
      report(`${isMasked ? "masked-" : ""}${kind}-missing`, { place: target, nearest, harmless }),
    );
  if (folded.size > 0) {
    const paths = listed(
      laterImages.map(({ target }) => target),
      { most: MOST_NAMED_IMAGES },
    );
    findings.push(report("more-images-missing", { count: folded.size, paths, harmless }));
  }
  return { findings: replacesScript ? [report("script-replaced"), ...findings] : findings };
}
