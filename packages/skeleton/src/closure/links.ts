import { FormatError } from "@modmend/binary";
import { type Clip, readClip } from "@modmend/resource/clip";
import { readGraph } from "@modmend/resource/graph";
import type { Context, Fact } from "@modmend/rule";
import { defineFact, known } from "@modmend/rule";
import type { ContentFile } from "@modmend/rule/internal";
import { referencedFile } from "../resource-path.js";

/** What a graph or a clip animates and uses, as compiled paths. */
export interface AnimationLinks {
  /** Its own skeleton, or `""` when it names none. */
  readonly skeleton: string;
  readonly secondarySkeletons: readonly string[];
  readonly resources: readonly string[];
}

export const isGraph = (path: string) => path.endsWith(".vnmgraph_c");
export const isClip = (path: string) => path.endsWith(".vnmclip_c");

const graphFact = /* @__PURE__ */ defineFact({ id: "nm-graph-1", appliesTo: isGraph, extract: linksOfGraph });
export const clipFact = /* @__PURE__ */ defineFact({ id: "nm-clip-1", appliesTo: isClip, extract: linksOfClip });

/** What the game's graphs and clips name. Spread them into the `facts` of a rule that proves a closure. */
export const ANIMATION_CLOSURE_FACTS: readonly Fact[] = [graphFact, clipFact];

async function linksOfGraph(file: ContentFile): Promise<AnimationLinks> {
  const graph = readGraph(await file.resource());
  return {
    skeleton: referencedFile(graph.skeleton),
    secondarySkeletons: graph.secondarySkeletons.map(referencedFile),
    resources: graph.resources.map(referencedFile).filter((path) => path !== ""),
  };
}

async function linksOfClip(file: ContentFile): Promise<AnimationLinks & { readonly tracks: number }> {
  const clip = readClip(await file.resource());
  const nested = ({ secondary }: Pick<Clip, "secondary">): string[] =>
    secondary.flatMap((inner) => [referencedFile(inner.skeleton), ...nested(inner)]);
  return {
    skeleton: referencedFile(clip.skeleton),
    secondarySkeletons: nested(clip),
    resources: [],
    tracks: clip.tracks.length,
  };
}

/** The links of the winning copy of a graph or a clip, or `undefined` when it is absent, or a mod's and unreadable. */
export async function readLinks(context: Context, path: string): Promise<AnimationLinks | undefined> {
  const [override] = context.providers(path);
  try {
    const fact: Fact<AnimationLinks> = isGraph(path) ? graphFact : clipFact;
    return override ? await fact.extract(override) : known(await context.game.fact(fact, path));
  } catch (error) {
    // A game file that cannot be read is no fault of the mod: the engine reports it, and skips the rule.
    if (!override || !(error instanceof FormatError)) throw error;
    return undefined;
  }
}

/** Tells whether a graph or a clip names a skeleton that exists. */
export function hasVerifiedSkeleton(context: Context, { skeleton }: AnimationLinks): boolean {
  return skeleton.endsWith(".vnmskel_c") && known(context.exists(skeleton)) === true;
}
