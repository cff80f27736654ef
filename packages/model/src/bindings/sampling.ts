import type { IndexedBone } from "@modmend/pose";
import { compiledPath } from "@modmend/resource";
import type { Bindings, Model } from "@modmend/resource/model";
import type { SkeletonBone } from "@modmend/resource/skeleton";
import type { Context, Mod, Proof } from "@modmend/rule";
import { known, refuse } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { proven } from "@modmend/rule/internal";
import { proveAnimationClosure } from "@modmend/skeleton";
import { ANIMATION_CLOSURE_CODES, ANIMATION_CLOSURE_FACTS, skeletonFact } from "@modmend/skeleton/internal";
import { RECOMPILE } from "../rig/codes.js";

/** The bones of the game's own NM skeleton, once it is proved that only the game's animation drives the model. */
export type Sampling = Proof<{ readonly bones: readonly SkeletonBone[] }>;

export const SAMPLING_FACTS = [skeletonFact, ...ANIMATION_CLOSURE_FACTS];

export const SAMPLING_CODES = {
  ...ANIMATION_CLOSURE_CODES,
  "skeleton-count": {
    message: "The game's model names {found} animation skeletons; the proof needs exactly one.",
    remedy: RECOMPILE,
  },
} as const satisfies Record<string, CodeDefinition>;

export async function gatherSampling(context: Context, mod: Mod, game: Model): Promise<Sampling> {
  const { graphs, skeletons } = game.bindings;
  const [skeleton] = skeletons;
  if (!skeleton || skeletons.length > 1) return refuse("skeleton-count", { found: skeletons.length });
  const closure = await proveAnimationClosure(context, { mod, graphs: graphs.map(({ graph }) => graph), skeleton });
  if (closure.refused) return closure;
  const summary = known(await context.game.fact(skeletonFact, compiledPath(skeleton)));
  return summary ? proven({ bones: summary.bones }) : refuse("skeleton-missing", { path: skeleton });
}

export function namesOf(bones: readonly Pick<IndexedBone, "name">[]): string[] {
  return bones.map(({ name }) => name);
}

export function isBound({ bindings }: Model): boolean {
  return bindings.graphs.length + bindings.skeletons.length > 0;
}

/** Bindings in a form that can be compared and shown. Their order and spelling are no difference. */
export function describeBindings({ graphs, skeletons }: Bindings): string {
  const named = graphs.map(({ identifier, graph }) => `${identifier || "pawn"}: ${compiledPath(graph)}`);
  return [...named.toSorted(), ...skeletons.map(compiledPath).toSorted()].join(", ") || "none";
}
